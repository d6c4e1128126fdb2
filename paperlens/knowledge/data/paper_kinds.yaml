# What each kind of paper should give. A paper can be of several kinds; a later default replaces an earlier one.
- id: experimental
  name: paper with experiments
  cues: ['experiments?', 'train\w*', 'evaluat\w+']
  mentions: 1
  checklist:
    - {id: random_seed}
- id: trained
  name: trained model
  cues: ['pre-?trained', 'fine-?tun\w+', neural, 'back-?prop\w*', 'epochs?', 'learning rates?', 'embeddings?', 'mini-?batch\w*', SGD, Adam,
    'deep (?:learning|net\w*|models?)', 'convolution\w*', 'transformers?', 'LLMs?']
  mentions: 2
  density: 1.5
  checklist:
    - {id: learning_rate}
    - {id: optimizer}
    - {id: batch_size}
    - {id: epochs, unless: [training_steps, training_tokens]}
    - {id: lr_schedule}
    - {id: momentum, when: [momentum], unless: [adam_beta1], optimizers: [SGD, none]}
    - {id: adam_beta1, optimizers: &adams [Adam, AdamW, LAMB, Nadam, RAdam, AdaMax]}
    - {id: adam_beta2, optimizers: *adams}
    - {id: adam_epsilon, optimizers: *adams}
    - {id: weight_init}
    - {id: norm_epsilon, when: ['(?:layer|batch|rms|group)[- ]?norm\w*']}
    - {id: dropout, when: ['(?:with|us(?:e|ed|ing)|appl\w+) drop-?out', 'drop-?out (?:is|was|layers?|rates?)']}
    - {id: weight_decay, when: ['(?:l|ℓ)_?2[- ](?:weight )?(?:regulari[sz]\w+|penalty)', 'regulari[sz]ation (?:parameter|constant|coefficient)s?']}
    - {id: hardware, unless: [devices]}
- id: transformer
  name: Transformer
  cues: ['transformers?', '(?:Ro)?BERTa?', 'GPT(?:-\d)?', self-attention, multi-head, 'LLMs?', 'large language models?', 'conformers?']
  checklist:
    - {id: num_layers, beside: [hidden_size, ffn_size], unless: [blocks]}
    - {id: hidden_size, beside: [num_layers, ffn_size], unless: [channels, embedding_size]}
    - {id: num_heads, beside: [hidden_size, ffn_size]}
    - {id: warmup}
    - {id: vocab_size, when: [tokens], beside: [hidden_size], unless: [input_resolution, rank]}
    - {id: training_steps, unless: [epochs, training_tokens]}
    - {id: norm_epsilon, beside: [hidden_size]}
    - {id: precision, beside: [hardware]}
    - {id: weight_decay}
    - {id: dropout}
    - {id: gradient_clipping}
    - {id: sequence_length, when: [tokens], unless: [input_resolution]}
- id: recurrent
  name: recurrent network
  cues: ['B?LSTMs?', 'GRUs?', 'RNNs?', recurrent]
  mentions: 15
  checklist:
    - {id: num_layers}
    - {id: hidden_size}
    - {id: training_steps, unless: [epochs, training_tokens]}
    - {id: vocab_size, when: [vocabulary, dictionary]}
    - {id: gradient_clipping, default: "5", reason: "Recurrent networks are usually clipped at a norm of 1 to 10."}
- id: cnn
  name: convolutional network
  cues: ['CNNs?', 'convnets?', 'convolution(?:al|s)?']
  mentions: 15
  checklist:
    - {id: weight_decay, when: [imagenet, cifar], default: "1e-4", reason: "The usual value for convolutional networks trained with SGD."}
    - {id: activation}
    - {id: input_resolution, when: [imagenet, pixels]}
- id: reinforcement
  name: reinforcement learning
  skips: [epochs]
  cues: [reinforcement learning, RL, 'policy gradients?', Q-learning, actor-critic, 'value functions?']
  checklist:
    - {id: training_steps, unless: [epochs, training_tokens]}
    - {id: discount_factor, when: ['discount\w*']}
    - {id: gradient_clipping, default: "0.5", reason: "Policy-gradient code usually clips the global norm at 0.5."}
- id: generative
  name: generative model
  cues: ['generative (?:model|adversarial)\w*', 'GANs?', 'VAEs?', 'auto-?encoders?', 'diffusion models?', denoising diffusion]
  checklist:
    - {id: activation}
    - {id: embedding_size, when: ['codebooks?', 'vector[- ]quanti[sz]\w+']}
    - {id: training_steps, unless: [epochs, training_tokens]}
    - {id: num_layers, unless: [blocks, channels, hidden_size]}
    - {id: hidden_size, unless: [channels]}
    - {id: diffusion_steps, when: ['diffusion (?:models?|process)']}
- id: graph
  name: graph network
  cues: ['GNNs?', 'GCNs?', 'graph (?:neural|convolution\w*|attention)', node classification, message passing]
  checklist:
    - {id: num_layers, default: "2", reason: "Deeper graph networks blur their nodes together."}
    - {id: hidden_size, default: "64", reason: "A usual width on citation and molecule benchmarks."}
    - {id: dropout, default: "0.5", reason: "Graph benchmarks have few labels, and need strong regularisation."}
    - {id: weight_decay, default: "5e-4", reason: "The usual value on small graph benchmarks."}
- id: recommender
  name: recommender
  cues: [recommender, recommendation, click-through, CTR, collaborative filtering]
  checklist:
    - {id: embedding_size, when: ['embeddings?']}
    - {id: hidden_size, when: ['MLPs?', 'DNNs?', 'hidden layers?']}
    - {id: weight_decay, when: ['regulari[sz]\w+']}
- id: speech
  name: speech model
  cues: [speech, 'speakers?', acoustic, ASR, 'utterances?']
  mentions: 15
  waives: [cnn]
  checklist:
    - {id: num_layers, unless: [blocks, channels]}
    - {id: hidden_size, unless: [channels]}
- id: optimiser
  name: optimiser
  cues: ['optimi[sz]ers?', 'stochastic optimi[sz]ation', 'optimi[sz]ation (?:algorithm|method)s?', 'update rules?']
  mentions: 25
  waives: [transformer, recurrent, cnn, generative]
  checklist:
    - {id: weight_decay}
    - {id: gradient_clipping, when: ['transformers?', 'LLMs?']}

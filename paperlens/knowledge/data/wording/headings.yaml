# The headings under which the rules file a paper's sentences. On each page, the first that fits wins.

- id: decisive
  step: 0
  page: checklist
  title: Choices that the authors say matter
  phrases: ['we (?:\w+ )?f(?:ou|i)nd (?:that )?it (?:\w+ ){0,2}(?:valuable|important|useful|beneficial|helpful|necessary|crucial|essential|better) to',
    '(?:so|thus|therefore),? we (?:chose|choose|opt(?:ed)?|settled?)',
    'we (?:\w+ ){0,2}(?:f(?:ou|i)nd|observed?)\b.{0,90}\b(?:(?:is|are|was|be) (?:\w+ )?(?:important|critical|crucial|essential|needed|necessary)|(?:gives?|gave) the best|works? best|worked best|hurts?)']
- id: inference
  step: 7
  page: checklist
  title: At inference
  phrases: ['^(?:when deployed|(?:at|during|for|in) (?:inference|test time|testing|decoding|deployment))']
- id: initialise
  step: 2
  page: checklist
  title: Initialise
  phrases: ['initiali[sz]\w+']
- id: freeze
  step: 3
  page: checklist
  title: Freeze and share
  phrases: ['freez\w+', 'frozen?', 'shar(?:e[ds]?|ing)', 'tied', 'stop[- ]?gradient', 'trainable', '(?:kept|held) (?:fixed|constant)']
- id: scale
  step: 4
  page: checklist
  title: Scale, normalise and mask
  phrases: ['(?:re)?scaled?', 'normali[sz]\w+', 'divided?', 'multipl(?:y|ied)', 'mask\w*', 'clip\w*', 'padd\w+', 'dropout']
- id: loss
  step: 5
  page: checklist
  title: Compute the loss and the update
  phrases: ['loss(?:es)?', 'objectives?', '(?:min|max)imi[sz]\w+', 'gradients?', 'penalty', 'updated', 'update rule', '←', 'cross[- ]entropy']
- id: connect
  step: 1
  page: checklist
  title: Build and connect
  phrases: ['layers?', 'blocks?', 'inputs?', 'outputs?', 'concatenat\w+', 'project\w+', 'embeddings?', 'convolution\w*', 'matri(?:x|ces)',
    'vectors?', 'weights?', 'modules?', 'activations?', 'shortcuts?', 'encoder', 'decoder', 'tokens?', 'stride', 'kernel', 'states?',
    'non-?linearit\w+', relu, pooling, softmax]
- id: feed
  step: 0
  page: checklist
  title: Prepare the data
  phrases: ['data ?sets?', '(?:re|up|down)?sampled', 'training data', '\w-greedy']
- id: constants
  step: 6
  page: checklist
  title: Set the constants
  phrases: ['we (?:\w+ )?(?:set|chose|choose|fix(?:ed)?)', 'our (?:model|method|network) uses']

- id: measure
  page: target
  title: How it was measured
  phrases: ['we (?:\w+ )?report(?:ed)?\b.{0,60}\b(?:mean|median|average|best|accuracy|error|score|perplexity|set|split)s?',
    '(?:random )?seeds', '(?:mean|median|averaged?) (?:\w+ ){0,3}(?:over|of|across) (?:\w+ ){1,3}(?:runs|trials|episodes|splits)',
    'best (?:epoch|checkpoint)', 'evaluation metrics?', '(?:as|our) (?:\w+ )?metrics?', '(?:single|cent(?:er|re|ral)|10|ten)[- ]crop',
    'beam (?:size|width)', 'beam[- ]search decod\w+', 'multi-bleu', 'sacrebleu', '(?:averag\w+|last \d+) (?:\w+ ){0,3}checkpoints', '(?:is|are|was|were) (?:measured|evaluated|scored) (?:by|with|using|on|in)',
    'we (?:\w+ )?(?:evaluate|measure|score)d?\b.{0,50}\b(?:accuracy|error|bleu|perplexity|auc|reward|metrics?)',
    '^(?:for|in) testing', 'we score', 'used for evaluat\w+', '(?:as|for) (?:the |our |a )?(?:development and )?test sets?', 'average the scores']

- id: optimise
  step: 5
  page: recipe
  title: Optimiser and schedule
  phrases: ['learning[- ]rates?', 'optimi[sz]er', 'adamw?', sgd, rmsprop, adagrad, momentum, 'warm-? ?up', 'step ?size',
    'stochastic gradient \w+', 'gradient clipping', 'norm of the gradient', '(?:clip|(?:re)?scal)\w* (?:\w+ ){0,2}gradients?']
- id: start
  step: 4
  page: recipe
  title: Starting point
  phrases: ['initiali[sz](?:e|ed|ation)', 'from scratch', 'start(?:s|ed|ing)? (?:from|with) (?:\w+ ){0,3}(?:pre-?trained|checkpoint|model)',
    '(?:take|use|load)d? (?:\w+ ){0,2}pre-?trained']
- id: length
  step: 6
  page: recipe
  title: Batches and length of training
  needs_number: true
  phrases: ['(?:mini-?)?batch(?:es| ?sizes?)', 'mini-?batch', 'epochs?', '(?:train\w*|run|ran)\b.{0,60}\b(?:steps|iterations|updates|timesteps|frames)',
    '(?:steps|timesteps|iterations) of training']
- id: regularise
  step: 7
  page: recipe
  title: Regularisation and augmentation
  phrases: [dropout, 'weight decay', 'label smoothing', 'l_?2 (?:regulari\w+|penalty)', 'augment(?:ations?|ed)', 'early[- ]stop\w+',
    'crop(?:s|ped|ping)?', 'flip\w*', mixup, 'stochastic depth', specaugment,
    'l2-? ?regulari\w+']
- id: hardware
  step: 8
  page: recipe
  title: Hardware and time
  phrases: ['gpus?', 'tpu\w*', '[vap]100s?', 'nvidia', 'mixed[- ]precision', '(?:took|takes)\b.{0,30}\b(?:hours|days|weeks)']
- id: data
  step: 1
  page: recipe
  title: Data
  needs_number: true
  phrases: ['(?:data ?sets?|corpus|corpora|training (?:set|data))\b.{0,80}\b(?:consist\w+|contain\w*|compris\w+|has|with)',
    'train(?:ed)? (?:\w+ ){0,3}on', '(?:training|validation|test) (?:images|examples|samples|sentences|utterances)', 'split', 'held[- ]out']
- id: size
  step: 3
  page: recipe
  title: Model size
  needs_number: true
  phrases: ['hidden (?:layers?|units|size|dimension\w*)', '\w+ (?:\w+ )?layers? (?:of|with)', 'embedding (?:size|dimension\w*)',
    '\d+ (?:\w+ )?(?:units|cells|channels|filters|heads|neurons)', '\d+ ?[×x] ?\d+ (?:filters|kernels?)']
- id: prepare
  step: 2
  page: recipe
  title: Preprocessing
  phrases: ['pre-?process\w*', 'tokeni[sz]\w+', '(?:fixed|of)[- ]vocabulary', 'vocabulary (?:of|size)', 'most frequent', 'byte[- ]pair', 'resized?', 'lower-?cased?', 'mfccs?', 'filter-? ?banks?',
    'log[- ]mel', 'sequence length', 'mean (?:is )?subtract\w+',
    '(?:re|up|down)sampled', 'no longer than', 'we convert', 'text normali[sz]ation']
- id: share
  step: 4
  page: recipe
  title: What is shared or frozen
  phrases: ['shared? (?:\w+ )?(?:parameters|weights)', '(?:parameters|weights) (?:\w+ )?(?:shared|tied|fixed)', 'freeze', 'frozen?']
- id: stop
  step: 6
  page: recipe
  title: When to stop
  phrases: ['train\w*\b.{0,60}\buntil']
- id: other-values
  step: 9
  page: recipe
  title: Other details
  phrases: ['we (?:\w+ )?(?:set|mask|clip|choose)', 'set to', 'replay (?:memory|buffer)', 'temperature', '\w-greedy', 'each mini-?batch']

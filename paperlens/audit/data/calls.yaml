# Calls into libraries: the names of their positional arguments, and what an omitted one is.
# An entry's ID is a pattern for the callee's full name. The first that fits is used.
- id: '^torch\.optim\.(?:adamw\.)?AdamW$'
  library: PyTorch
  positions: [params, lr, betas, eps, weight_decay]
  defaults: {lr: 0.001, betas: [0.9, 0.999], eps: 1.0e-8, weight_decay: 0.01}
- id: '^torch\.optim\.(?:adam\.)?Adam$'
  library: PyTorch
  positions: [params, lr, betas, eps, weight_decay]
  defaults: {lr: 0.001, betas: [0.9, 0.999], eps: 1.0e-8, weight_decay: 0}
- id: '^torch\.optim\.SGD$'
  library: PyTorch
  positions: [params, lr, momentum, dampening, weight_decay]
  defaults: {momentum: 0, weight_decay: 0}
- id: '^torch\.optim\.[A-Z]\w+$'
  positions: [params, lr]
- id: 'train\.AdamOptimizer$'
  library: TensorFlow
  positions: [learning_rate, beta1, beta2, epsilon]
  defaults: {learning_rate: 0.001, beta1: 0.9, beta2: 0.999, epsilon: 1.0e-8}
- id: 'train\.MomentumOptimizer$|keras\.optimizers\.SGD$|^optax\.sgd$'
  positions: [learning_rate, momentum]
- id: 'keras\.optimizers\.Adam$'
  library: Keras
  positions: [learning_rate, beta_1, beta_2, epsilon]
  defaults: {beta_1: 0.9, beta_2: 0.999, epsilon: 1.0e-7}
- id: '^optax\.adamw?$'
  library: Optax
  positions: [learning_rate, b1, b2, eps]
  defaults: {b1: 0.9, b2: 0.999, eps: 1.0e-8}
- id: 'train\.\w+Optimizer$|keras\.optimizers\.[A-Z]\w+$'
  positions: [learning_rate]
- id: '^gensim\..*Word2Vec$'
  library: gensim
  defaults: {alpha: 0.025}
- id: '^torch\.nn\.(?:LayerNorm|BatchNorm\dd)$'
  library: PyTorch
  positions: [shape, eps]
  defaults: {eps: 1.0e-5}
- id: '\.clip_grad_norm_?$|^tensorflow.*\.clip_by_global_norm$'
  positions: [parameters, max_norm]
- id: '^optax\.clip_by_global_norm$'
  positions: [max_norm]
- id: '\.Dropout(?:\dd)?$'
  positions: [p]
- id: 'functional\.dropout$'
  positions: [input, p]
- id: '\.DataLoader$'
  positions: [dataset, batch_size]
- id: '\.(?:manual_seed(?:_all)?|set_random_seed|set_seed|seed_everything|random\.seed)$|^random\.seed$'
  positions: [seed]

# Things that implementers ask for and papers often leave out. A question that matches `asks` is answered only
# by a row of the grid under one of `keys`, or by a passage that matches `answers`. If the paper has neither, the
# tutor says so. Patterns ignore case. <value> stands for a number. A setting that is not listed here is
# recognised by its names in the knowledge files. With `needs_subject`, the passage's paragraph must also be about
# what the question names, since a paper may give the detail for one thing and not for another.

- id: learning rate
  keys: [learning_rate]
  asks: '^(what|which)\b(\W+\w+){0,4}\W+(learning rates?|step ?sizes?|lr)\b(?! (schedule|decay|warm))'
  answers: '(learning.rates?|step.?sizes?|\blr\b|lrate)[^.]{0,70}<value>|<value>[^.]{0,25}learning.rate'
- id: optimiser
  keys: [optimizer]
  asks: '^(what|which)\b(\W+\w+){0,3}\W+(optimi[sz]ers?|solver|optimi[sz]ation (algorithm|method))\b'
  answers: '\b(adam\w*|a?sgd|rmsprop|ada(grad|delta|factor)|l-?bfgs|lamb|lars|nesterov|gradient (de|a)scent)\b'
- id: batch size
  keys: [batch_size]
  asks: '^(what|which)\b(\W+\w+){0,3}\W+(mini.?)?batch.?size|\bhow (big|large|many)\b.*\b(mini.?)?batch(es)?\b(?! norm)'
  answers: '(batch.?sizes?|batch(es)? (of|with|contain\w*|ha\w+|consist\w*)|\bbsz)[^.]{0,40}<value>|<value>[^.]{0,30}(per|each|a) (mini.?)?batch|full.batch'
- id: number of epochs
  keys: [epochs, training_steps]
  asks: '\b(how many|number of) (training )?(epochs|passes)\b'
  answers: '(<value>|\b(one|two|three|four|five|six|ten|single))\W+(\w+ ){0,2}(epochs?|passes)\b|\bepochs\W{1,4}(\w+\W+){0,3}<value>'
- id: gradient clipping
  keys: [gradient_clipping]
  asks: '\bgradients?\b.*\bclip|\bclip\w*\b.*\bgradients?\b'
  answers: '\bgrad\w*\b[^.]{0,60}\bclip|\bclip\w*\b[^.]{0,40}\bgrad|(truncat|rescal|constrain)\w*[^.]{0,40}\b(grad\w*\b[^.]{0,40}(norm\b|threshold|exceed)|norm of the grad)'
- id: initialisation
  keys: [weight_init, init_std]
  asks: '\b(weights?|parameters?|matri\w+|embeddings?|vectors?|tables?|layers?|filters?|networks?|models?)\b.*\binitiali[sz]ed\b|\binitiali[sz](ation|er)\b|\binitiali[sz]e (the )?(weights|param)'
  answers: '\binit(iali[sz]\w+)?\b[^.]{0,80}(gaussian|normal\b|uniform|xavier|glorot|kaiming|orthogonal|\bzeros?\b|identity|standard deviation|\bstd|as in|following|pre.?trained|checkpoint)|\b(weights?|param\w+|matri\w+|bias\w*|embeddings?|vectors?)\b[^.]{0,60}\binitiali[sz][^.]{0,50}<value>|(gaussian|normal|uniform\w*|xavier|glorot|kaiming|orthogonal|zero)\b[^.]{0,25}\binitiali[sz]'
  needs_subject: true
- id: hardware
  keys: [hardware, devices]
  asks: '^(what|which|on what|on which)\b(\W+\w+){0,3}\W+(hardware|gpus?|tpus?|cpus?|machines?|accelerators?)\b(?! (hours|days|memory))'
  answers: '\b(nvidia|tesla|geforce|titan|gtx|rtx|xeon|intel|[vpah]100|[ah]800|k[248]0|tpu\w*)\b|(<value>|\b(one|single|two|four|eight))\W(\w+ )?(gpus?|cpus?|cores?|machines?)\b'
- id: number of devices
  keys: [devices]
  asks: '\b(how many|number of) (gpus|tpus|machines|devices|accelerators)\b'
  answers: '(<value>|\b(one|single|two|four|eight))\W{1,3}((?!(the|and|of|on|in) )[\w-]+ ){0,3}(gpus?|tpu\w*|machines?|devices|[vpah]100s?)\b'
  needs_subject: true
- id: training time
  asks: '\bhow (long|much time)\b.*\btakes?\b|\bhow many (\w+.)?(hours|days|weeks)\b|\btraining time\b'
  answers: '^(?=.*\b(train|took|takes?\b|run|converg|time\b|[gct]pu)).*(<value>|\b(an?|one|two|three|four|five|six|ten|few|several))\W?(\w+.)?(second|minute|min|hour|hr|day|week|month)s?\b'
  needs_subject: true
- id: software framework
  asks: '^(what|which|in what|in which)\b(\W+\w+){0,3}\W+(framework|library|toolkit|software|programming language)\b(?! version)'
  answers: '\b(pytorch|tensorflow|theano|caffe2?|jax|flax|torch7?|keras|mxnet|cntk|kaldi|chainer|lasagne|fairseq|distbelief|matlab|python|scikit|lingvo|megatron|pylearn2|paddle\w*)\b|c\+\+'
- id: software version
  asks: '^(what|which)\b.*\b(cuda|cudnn|pytorch|tensorflow|python|library|software|toolkit)\b.*\bversion|\bversion of (cuda|cudnn|pytorch|tensorflow|python)'
  answers: '\b(cuda|cudnn|pytorch|tensorflow|python|jax)\W{1,3}(version |v)?\d+\.\d'
- id: random seed
  keys: [random_seed]
  asks: '^(what|which)\b(\W+\w+){0,3}\W+seeds?\b'
  answers: '\bseeds?\W{1,3}((of|is|to|was|are|set|fixed) ){0,3}\W?\d'
- id: number of runs
  asks: '\bhow many (\w+ )?(seeds|runs|trials|repetitions)\b'
  answers: '(<value>|\b(two|three|four|five|six|ten))\W(\w+ ){0,2}(seeds|runs|trials|repetitions)\b|\b(repeat|run|ran)\w*\b[^.]{0,40}\btimes\b'
- id: dropout rate
  keys: [dropout]
  asks: '\bdropout (rate|probability|ratio|value)|\bhow much dropout'
  answers: '\bdrop.?out\b[^.]{0,70}<value>|<value>[^.]{0,20}dropout|\b(no|not|without)\b[^.]{0,25}dropout|p_drop'
- id: weight decay
  keys: [weight_decay]
  asks: '^(what|which|how much|how strong\w*)\b(\W+(?!do)\w+){0,3}\W+(weight decay|l2|regulari[sz]ation (coefficient|strength|weight|constant))'
  answers: '(weight.decay|\bl_?2\b|regulari[sz](ation|er))[^.]{0,60}<value>|\b(no|not|without)\b[^.]{0,25}weight.decay'
- id: Adam's betas
  keys: [adam_beta1, adam_beta2]
  asks: '^(what|which)\b.*\b(beta|β)(s\b|.?[12])'
  answers: '(β|beta)_?[12]\W{1,5}(\w+\W+){0,2}<value>'
- id: normalisation epsilon
  keys: [norm_epsilon]
  asks: '(\beps(ilon)?\b|ε).*norm|norm.*(\beps(ilon)?\b|ε)'
  answers: '(\beps(ilon)?\b|[εϵ])[^.]{0,30}norm[^.]{0,30}<value>|norm\w*[^.]{0,30}(\beps(ilon)?\b|[εϵ])[^.]{0,20}<value>'
- id: numeric precision
  keys: [precision]
  asks: '\b(b?f(loat|p)?(16|32)|(half|single|numeric\w*|floating.point) precision)\b|^(is|was|do|did|does)\b.*mixed.precision'
  answers: '\b(b?f(loat|p)?(16|32)|(half|single|mixed|full).precision|(16|32).bit)\b'
- id: loss scale
  asks: '\bloss scal'
  answers: '\bloss scal'
- id: label smoothing
  keys: [label_smoothing]
  asks: '\blabel.smooth'
  answers: '\blabel.smooth'
- id: momentum
  keys: [momentum]
  asks: '^(what|which|how much)\b(\W+\w+){0,3}\W+momentum\b'
  answers: 'momentum[^.]{0,50}<value>|<value>[^.]{0,12}momentum|\b(no|not|without)\b[^.]{0,25}momentum'
- id: warmup
  keys: [warmup]
  asks: '\bwarm.?up\b|\bwarmed\b'
  answers: '\bwarm|\bramp|increas\w+ the learning rate'
- id: activation function
  keys: [activation]
  asks: '^(what|which)\b(\W+\w+){0,3}\W+(activation|non.?linearity)'
  answers: '\b(\w*relus?|gelu|elu|silu|swish|\w*glu|tanh|sigmoid|logistic|maxout|rectifie\w+|softplus|identity)\b'
- id: beam size
  keys: [beam_size]
  asks: '\bbeam (size|width)|\bhow (wide|many)\b.*\bbeams?\b'
  answers: '\bbeam\b[^.]{0,50}<value>'

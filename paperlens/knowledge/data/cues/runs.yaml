# The words by which a paper's headings and tables tell one run from another.
- id: run_pretraining
  phrases: ['pre-?train(?:ing)?']
- id: run_finetuning
  phrases: ['fine-? ?tun(?:e|ed|ing)', SFT]
- id: run_timing  # a measurement of speed, which trains nothing
  phrases: ['inference|test(?:ing|[- ]time)|latency|run-?time|throughput|speed(?:-?ups?)?|benchmarking|(?:training|running|wall-clock) time|efficiency|memory footprint']
- id: run_trains
  phrases: ['we (?:\w+ )?(?:pre-?train|train|fine-?tune?)(?:ed|d)?', '(?:is|are|was|were) (?:\w+ )?(?:pre-?trained|trained|fine-?tuned)']
- id: run_possible  # what could be done, as against what was
  phrases: ['(?:can|could|may|might) (?:also )?be (?:used|applied|set|trained|run)']
- id: run_size
  phrases: ['tiny|small|base|medium|big|large|huge|giant|x{1,3}l']
- id: run_filler  # tells no run from another
  phrases:
    - 'full|empirical|downstream|quantitative|qualitative|techniques?|reproducibility|information|metrics?|learning|system|scal(?:e|ing)'
    - 'pre-?processing|augmentation|initiali[sz]ation|decoding|objectives?|loss|specifics?|general|common|basic|overall|final|up|new|state|art'
- id: same_recipe  # a run takes another's settings
  phrases:
    - '(?:same|identical|follows?|as in|reuse)\b.{0,50}\b(?:hyper-?parameters|settings|recipe|set-?up|procedure|configuration)'
    - '(?:hyper-?parameters|settings|recipe|set-?up|procedure|implementation|configuration)\b.{0,30}\b(?:same|identical|follows?|as in)'
- id: supplement
  phrases: ['supplement(?:ary|al) (?:materials?|information|document|file|section|appendix)', 'the supplement', 'supp\. mat']

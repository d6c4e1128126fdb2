# Which settings go with what a paper hands to a citation. The first entry that fits its words applies.
# `tells` takes every setting that describes that. A data split or a protocol covers no setting.
- {id: initialisation, subject: 'initiali[sz]ation', keys: [weight_init]}
- {id: schedule, subject: schedule, keys: [lr_schedule, warmup, lr_decay_factor, lr_milestones, lr_decay_interval]}
- {id: vocabulary, subject: 'vocabulary|tokeni[sz]ation', keys: [vocab_size]}
- {id: architecture, subject: 'architecture|network|^(?:model )?configuration', tells: [a model], keys: [activation]}
- id: training
  subject: 'hyper-?parameter|settings|(?:training|tuning|optimi[sz]ation) (?:set|proc|recipe|config|param)'
  tells: [a run, training]

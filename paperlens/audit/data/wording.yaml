# How code and READMEs speak of launches. Each pattern is searched for, whatever its case.
# A name is first split into words: `perDeviceBatch` and `per-device_batch` are `per device batch`.

# Words that leave a name's meaning as it is.
fillers: [train, training, trainer, num, number, of, n, nb, max, maximum, initial, start, default, model, optim, opt,
  optimizer, config, cfg, args, hparams, params, param, value, the, per, device, gpu, replica, core, micro, local,
  global, total, effective, solver]
# A name with one of these is not about the training run.
other_uses: '\b(?:eval\w*|val|valid\w*|dev|test\w*|predict\w*|infer\w*|log\w*|print\w*|save\w*|display|debug|dummy|current|last|resume|every|interval|hash|shuffle|cache|prefetch|vis\w*|plot)\b'
# Options that say nothing of the method.
plumbing: '\b(?:workers?|threads?|procs?|process\w*|nproc|port|rank|gpus?|ngpus|nodes?|devices?|cores?|world|timeout|memory|verbose|id|ids|freq\w*|checkpoints?|ckpt|limit|cuda|seeds?|classes|version|loop)\b'
per_device: '\b(?:per|each|single|one) (?:gpu|device|replica|core|process|worker|rank|card)\b|\bmicro\b|\blocal batch'
in_total: '\b(?:global|total|effective|all gpus)\b'
devices: '^(?:n ?proc per node|n ?proc|np|num proc(?:esse)?s|(?:n|num) ?gpus?(?: per node)?|gpus per node|gpus|(?:num )?devices)$'
nodes: '^(?:n ?nodes|(?:num )?nodes)$'
units: {step: 'step|iter|update|batch', epoch: epoch, token: 'token|word', time: '\b(?:m?s|seconds?)\b'}
distributed: 'DistributedDataParallel|DistributedSampler|init_process_group|DistributedOptimizer|Accelerator$|deepspeed\.initialize'

# Files and folders that hold no launch of the paper's.
not_launches: '(?:^|[/_.-])(?:tests?|testing|conftest|fixtures?|third[_-]?party|vendor(?:ed)?|wandb|mlruns|outputs|logs|changelog|setup|pyproject|package(?:-lock)?)(?:[/.]|$)|(?:^|/)test_|(?:^|/)test[^/]*\.py$'
# The text of a script or a JSON file that may train something.
trains: 'learning[_-]?rate|\blr\b|optimi[sz]er|batch[_-]?size|epochs|dropout|hidden[_-]?(?:size|dim)|weight[_-]?decay'
training_script: '\b(?:pre ?)?train|\bfine ?tun|\bfit\b'
other_script: '\b(?:eval\w*|test|predict\w*|infer\w*|decode|beam|generate|sample|translate|scor(?:e|ing)|demo|convert\w*|export|extract\w*|download\w*|pre ?process\w*|prepare|create|plot\w*|visuali\w+|enjoy|benchmark\w*)\b'
only_evaluates: '^(?:eval|evaluate|eval only|test only|only eval|play|predict|throughput)$'
training_switch: '^(?:do |is )?train(?:ing)?$'
demonstration: '\b(?:demo|demonstration|toy|debug\w*|smoke|sanity|dry run|dummy|quick test|ablations?|sweep|baselines? (?:model|method|run)s?|if you (?:have|want|run|only)[^.]{0,60}(?:memory|fewer|less|smaller))\b'

# Options and keys, by what their value tells of the run.
checkpoint: '\b(?:checkpoint|ckpt|pretrained|fine ?tune|resume|restore|load|init from|weights)\b'
weights_file: '\.(?:bin|pt|pth|ckpt|npz|h5|safetensors)$'
output: '\b(?:out\w*|save\w*|log\w*|work ?dir|job|cache)\b'
identity: '^(?:\w+ )?(?:data ?set|data|task|env\w*|game|model|arch\w*|net\w*|backbone|alg\w*|method|variant|experiment|run)(?: name| id| type| name or path)?$|^name$'
config: '\b(?:config\w*|cfg|conf|hparams|params|hyp\w*|recipe|settings|yaml|opts?|options|c)\b'

finetuning: 'fine ?tun\w*|\bsft\b'
pretraining: 'pre ?train(?:ing)?\b'
sizes: {t: tiny, ti: tiny, s: small, sm: small, b: base, m: medium, md: medium, l: large, lg: large, h: huge,
  xlarge: xl, xxlarge: xxl, big: big, giant: giant, mini: mini}
# Words in a run's name that tell it from no other.
unnamed: [a, an, all, and, or, for, in, of, "on", the, to, with, from, by, vs, experiment, experiments, model, models, results,
  procedure, setup, set, up, details, training, train, trained, pre, task, tasks, data, dataset, datasets, main, method,
  inference, decoding, default, learning, network, networks, evaluation, implementation, settings, config]

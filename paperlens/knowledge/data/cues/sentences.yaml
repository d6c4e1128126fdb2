# Regular expressions, matched as whole words against lower-case text.

# Section titles
- id: title-abstract
  phrases: ['^abstract$']
- id: title-introduction
  phrases: [introduction, '^motivation$']
- id: title-related
  phrases: ['(?:related|prior|previous|earlier|existing) (?:works?|research|art|approaches|methods|solutions|literature)',
    literature, '^baselines?$', 'baseline (?:methods|models|results)', 'relation(?:ship)? (?:to|with)',
    '(?:compared|competing) (?:methods|models)']
- id: title-background
  phrases: [background, 'preliminar\w+', 'problem (?:statement|setting|setup|formulation|definition)', '^notations?$']
- id: title-motivation
  phrases: ['^why', '^challenges$', '^motivations?$']
- id: title-setup
  phrases: ['set-? ?ups?', 'settings?', 'hyper-? ?parameters?', '^training$', '^(?:pre-?training|fine-?tuning)$',
    '(?:training|implementation|experiment\w*|dataset|model) (?:details|procedures?|recipe|protocol|configurations?)',
    '^implementation$', '^data(?: ?sets?)?$', 'details', 'methodology for', 'training data(?:sets?)?']
- id: title-experiments
  phrases: ['experiments?', experimental, 'results?', 'evaluations?', empirical, 'benchmarks?', 'downstream tasks',
    quantitative]
- id: title-analysis
  phrases: ['ablations?', '(?<! and )(?<!sentiment )(?<!quantitative )analys[ie]s', '(?<!al )study', requirements, 'understanding', 'visuali[sz]\w+', 'case stud\w+', qualitative, 'effects? of',
    '^why', 'variations', 'additional (?:\w+ )?(?:experiments|results)', 'examples', 'samples']
- id: title-closing
  phrases: ['conclu\w+', '^discussions?', 'future', 'limitations?', 'acknowledge?ments?', '^references$', bibliography,
    '(?:broader|societal) impacts?', 'ethic\w+', 'author contributions', checklist, '^summary$', '^key ?words', '^ccs', '^index terms', '^contents$']
- id: title-proof
  phrases: ['proofs?', 'convergence analysis', 'derivations?', 'theoretical (?:analysis|results)', 'lemmas?',
    'convergence (?:propert\w+|guarantees?)', 'guarantees?', 'regret (?:bounds?|analysis)', 'theoretical propert\w+']

# Who is speaking, and of what
- id: ours  # besides the first person
  phrases: ['the proposed']
- id: other-work
  phrases: ['(?:prior|previous|existing|recent|earlier|other|many|most|traditional|conventional) (?:\w+ )?(?:works?|methods?|approaches|studies|models|systems|techniques)',
    they, 'the authors', '(?:is|are|was|were) shown to', 'ha(?:s|ve) (?:\w+ )?been', 'et al\.?,? ?(?:\(\w+\)|\[[^\]]*\])? (?:\w+ed|use|propose|show)']
- id: comparison
  phrases: ['outperform\w*', 'compared? (?:\w+ )?(?:to|with|against)', 'compar(?:ing|isons?)', 'baselines?', 'better than',
    'worse', 'state[- ]of[- ]the[- ]art', 'surpass\w*', 'competitive', unlike, 'in contrast']
- id: speculation
  phrases: ['future (?:work|research)', 'could', 'might', 'would', 'hypothesi[sz]e', 'conjecture', 'believe', 'suspect',
    'speculate', 'hope', 'plan to', 'we (?:also )?(?:tried|experimented)']
- id: commentary
  phrases: ['as we \w+',
    'reduc\w+ (?:\w+ ){0,3}(?:memory|vram|usage|consumption|time|cost|latency)', 'is reduced by', 'speed-?ups?', 'in other words', 'intuitively',
    '(?:figure|fig\.|table) \d+ (?:\w+ )?(?:shows|plots|presents|illustrates|compares|lists|summari[sz]es|depicts|reports)', 'guarantees?', 'this (?:means|allows|makes|leads)',
    '(?:we|to) (?:\w+ )?(?:observe[ds]?|see|show|argue|discuss|describe|review|investigate|study|explore|analy[sz]e|demonstrate|present)',
    'suggests?', 'suggesting', 'indicat(?:es?|ing) that', 'shows? that', 'this section', 'as (?:can be seen|expected)',
    'interestingly', 'surprising\w*', 'achiev\w+', 'improve[sd]', 'benefits?', 'advantages? of',
    'this \w+ helps', 'we illustrate', 'to avoid confusion', 'notation']

# Orientation
- id: proposal
  phrases: ['we (?:\w+ ){0,2}(?:propose|present|introduce|develop|design|describe|define(?= a n(?:ovel|ew)))d?',
    '(?:this|the) (?:paper|work|article|report) (?:\w+ )?(?:proposes|presents|introduces|describes|develops|investigates|explores)',
    '(?:is|are) (?:proposed|presented|introduced)']
- id: undertaking
  phrases: ['in this (?:paper|work|article|study)', 'this (?:note|tutorial|survey)', 'we (?:\w+ )?(?:show|investigate|study|explore|address|examine|apply|use|train\w*)']
- id: contribution
  phrases: ['(?:our (?:\w+ ){0,2}|main |following |primary )contributions?', 'contributions? of (?:this|our|the)', 'contributions? (?:are|is)']
- id: problem
  phrases: [however, 'difficult\w*', 'challeng\w+', 'expensive', 'prohibitive\w*', 'limit(?:ed|s|ations?)', 'suffers?', 'fails?',
    'problems?', 'drawbacks?', 'slow', 'cannot', 'lacks?', 'costly', 'hard', 'unfortunately', 'less feasible']
- id: result
  phrases: ['achiev\w+', 'outperform\w*', 'obtains?', 'improv(?:es?|ing|ements?)', 'reduc(?:es?|tion)', 'state[- ]of[- ]the[- ]art',
    'attains?', 'yields?', 'reach\w*', 'performs? (?:better|on.par|well|comparably)', 'surpass\w*']
- id: overview-figure
  phrases: ['architectures?', overview, framework, 'block', 'illustrat\w+', 'diagram', 'schematic', 'pipeline', 'structure',
    'our (?:model|method|approach)', proposed, 'depict\w*', 'describing']
- id: plot
  phrases: ['improvements?', 'comparisons?', 'plots?',
    'curves?', 'accuracy', 'errors?', 'vs\.?', versus, 'performance', 'results?', 'as a function of', 'samples', 'speedup']
- id: results-table
  phrases: ['results?', 'accurac\w+', 'errors?', 'performance', 'scores?', 'comparisons?', bleu, 'perplexit\w+', wers?, eer, auc,
    'outperform\w*', 'state[- ]of[- ]the[- ]art', 'map', 'speeds? ?up']
- id: side-table
  phrases: ['ablations?', 'variations?', 'effects? of', 'statistics', 'examples?', 'hyper-? ?parameters?', 'varying', 'impact of',
    'architectures for', 'different (?:choices|values|numbers)',
    'speed comparison']
- id: own-code
  phrases: ['(?:code|implementation|package|software|models?|checkpoints|library)\b.{0,120}\b(?:available|released?|found|open[- ]?sourced?)',
    '(?:release|open[- ]?source|provide)d?\b.{0,80}\b(?:code|implementation|package|models?)', '^code', 'our (?:\w+ )?(?:code|implementation)',
    'project (?:page|website)']
- id: borrowed-code
  phrases: ['^an? (?:\w+ )?implementation',
    'we (?:\w+ )?(?:use[d]?|adapt\w*|follow\w*) (?!to)\w+', 'based on', 'provided by', 'their', 'taken from', 'built on']

# Cards
- id: difference
  phrases: ['different from', 'differs? from', unlike]
- id: handing-over
  phrases: ['(?:formulation|implementation|architecture|set-?up) (?:from|of)',
    'follow(?:s|ed|ing)?', 'same\b.{0,70}\b(?:as|in|from|of)', 'as (?:\w+ )?(?:in|by)', 'identical to',
    '(?:described|detailed|specified|given|used|found) (?:in|by)', 'refer\b.{0,30}\bto', '(?:taken|adopted|borrowed) from',
    'according to', 'similar to',
    '(?:hyper-?parameters|settings) (?:from|of)', 'as close as possible to',
    '(?:use[sd]?|adopt(?:s|ed)?) the(?= [^,.]{1,50}[\])] architecture)']
- id: handed-subject
  phrases: ['(?:(?:training|experimental|evaluation|network|model|data|fine-?tuning|pre-?training|optimi[sz]ation) )?(?:set-? ?ups?|settings?|hyper-?parameters?|procedures?|protocols?|recipes?|configurations?|architectures?|implementation|augmentations?)',
    'pre-?processing', 'initiali[sz]ation', 'splits?', '(?:learning rate )?schedule', 'tokeni[sz]ation', 'vocabulary', 'practice', 'parameters', 'details', 'formulation', network]
- id: attribution  # gives credit for a step that the sentence itself goes on to describe
  phrases: ['following', 'similar to', 'as in', 'according to']
- id: vague-subject
  phrases: [practice, details, implementation]
- id: handed-architecture
  phrases: ['architectures?', 'network', 'model']
- id: replacement
  phrases: ['(?:instead of|(?<=\w )(?<!so )rather than)(?! (?!using)\w+ing)', 'in place of']
- id: special-case
  phrases: ['except(?: for| that)?', 'with the exception of']
- id: restriction
  phrases: ['(?:we|is|are|to) only (?:appl|us|train|adapt|updat|add|comput|keep|tun|fine|mask)\w+',
    '(?:appl|us|train|adapt|updat|add|comput|keep|tun|leav|mask)\w+ only']
- id: omission
  phrases: ['we (?:do not|did not|don.t|didn.t) (?:use|apply|share|train|update|include|add|perform|employ)']
- id: late-step
  phrases: ['we (?:\w+ )?(?:(?:re)?scale|multiply|divide|normali[sz]e|weight) .{1,30}? by']
- id: model-part
  phrases: ['pre-?trained',
    'layers?', 'weights?', 'bias(?:es)?', 'initiali[sz]\w+', 'learning rates?', 'dropout', 'loss(?:es)?', 'gradients?', 'tokens?',
    'embeddings?', '\w*norm(?:ali[sz]\w+)?', 'activations?', 'attention', 'convolutions?', 'masks?', 'decay', 'epochs?', 'batch(?:es)?',
    'optimi[sz]er', 'blocks?', 'shortcuts?', 'inputs?', 'outputs?', 'parameters', 'rewards?', 'softmax', 'relu', 'pooling', 'augmentation',
    'sequences?', 'features', 'frames', 'checkpoints?', 'w_\w+']
- id: not-an-exception
  phrases: ['not only', 'only (?:a few|slightly|marginally|about|\d+|needs?|requires?|has|have|takes?)', 'if and only',
    '(?:with|requires?|needs?|has|have|takes?) only', 'the only']
- id: action
  phrases: ['^(?:• |– |\d\. )(?:compute|if|using|update|sample|set|draw|play|choose|observe|initiali[sz]e)',
    'we (?!(?:\w+ )?(?:can|may|will|have|had|are|were|find|found|note|notice|see|consider|assume|refer|call|denote|know|need|want|expect|think|focus|leave|left|now|aim|seek|wish|get|obtain|provide|test|conduct|verify|check|answer|ask|term|name|abbreviate|write|omit|thank|explain|examine|motivate|prove|derive|attribute|vary|illustrate|recall)(?:e?d)?\b)\w+',
    'and (?:use|apply|set|add|initiali[sz]e|train|freeze|scale|replace|normali[sz]e)d?',
    '(?:is|are|was|were) (?:\w+ ){0,2}(?:used|applied|set|added|initiali[sz]ed|trained|frozen|fixed|scaled|replaced|computed|performed|removed|multiplied|divided|normali[sz]ed|shared|fed|concatenated|sampled|masked|clipped|updated|followed|passed|projected|padded|averaged|summed|cropped|resized|composed|inserted|stored|optimi[sz]ed|extracted|chosen|selected|turned off|disabled)',
    'consists? of', '^in our implementation', 'is given to', 'training (?:continues|stops|ends)', '(?:must|should) be']
- id: loss
  phrases: ['loss(?:es)?', 'objectives?', 'cost function', 'criterion', 'likelihood', 'cross[- ]entropy', 'squared error',
    '(?:min|max)imi[sz]\w+', 'log[- ]probabilit\w+']

# Words in an equation that are not symbols
- id: operator
  phrases: [log, ln, exp, max, min, arg, argmax, argmin, sin, cos, tan, tanh, sup, inf, lim, det, tr, diag, var, cov, std, sgn,
    sign, mod, if, for, and, or, all, st, in, is, of, to, as, by, 'on', the, not, any, iff, sum, avg, dx, dt, kl, let, vec, out]
# Words that can stand before a symbol without naming it
- id: function-word
  phrases: [a, an, the, of, in, 'on', to, for, by, with, and, or, as, at, if, is, are, be, was, were, that, this, than, then, when, where,
    while, which, from, into, over, each, all, any, both, since, so, but, we, it, its, not, only, also, between, using, use, used, set, let,
    given, have, has, thus, hence, here, because, through, via, per, about, same, large, larger, small, smaller, different, fixed, some,
    compute, computes, get, obtain, make, makes, take, takes, means, case, figure, table, appendix, section, option, our, their, 'no',
    first, last, other, every, whether, until, after, before, under, without, against, choose, call, e, g, i, becomes, gives, new]
# Sentences that only say what comes next
- id: signpost
  phrases: ['^(?:in )?sec(?:t|tion)?\.? \d', '(?:presented|described|discussed) in sec\w*', '^we describe',
    '(?:this|next|following|previous) (?:sub)?sections?', '(?:rest|remainder) of (?:the|this) paper', 'is organi[sz]ed',
    '^(?:in )?section \d', 'we (?:now|next|first|will) (?:describe|present|discuss|introduce|review|turn)',
    '^(?:here|next),? we (?:present|describe)', '^we (?:also describe|illustrate)']
# The words of a title that names a topic, such as "Training details", and no model or task
- id: title-generic
  phrases: ['(?:(?:experiment\w*|empirical|results?|evaluations?|training|implementation|details?|set-? ?ups?|settings?|hyper-? ?parameters?|data ?(?:sets?)?|batching|hardware|schedule|optimi[sz]\w+|regulari[sz]ation|models?|architectures?|tasks?|decoding|inference|testing|methodology|protocols?|procedures?|metrics?|pre-?processing|augmentation|configurations?|appendix|additional|main|used|and|in|of|the|for|&)[ ,]*)+']
# A step that could be taken, as against one that was
- id: option
  phrases: ['(?:we|one) (?:can|may)', 'possible to', 'in principle', 'alternatively', 'if we', 'for (?:example|instance)',
    '(?:can|may) (?:also )?be (?:used|applied)']
- id: named-loss
  phrases: ['\w+-softmax',
    'loss(?:es)?', 'objectives?', 'cost functions?', criterion, 'likelihoods?', 'cross[- ]entropy', 'squared errors?',
    'log[- ]?(?:probabilit\w+|loss)', '(?:min|max)imi[sz]\w+ the', ctc]

# Definitions of symbols. The "x" at the end of a phrase stands for the symbol.
- id: defines-next
  phrases: ['(?:denoted?|denoted? (?:\w+ ){0,5}(?:by|as)|called|define|defined as|let|written as|represented by) x$']
- id: governs-next
  phrases: ['(?:of|in|to|on|for|by|if|when|from|than|over|between|since|because|that) x$']
- id: defines-last
  phrases: ['(?:terms? )?(?:\w+ly )?(?:to )?(?:denot\w+|represent(?:s|ing)?|indicates?|refers? to|corresponds? to|controls?|stands? for)',
    '(?:is|are|be|being) (?:the(?! same)|an?|our|its|some|called|defined|known as)']
- id: count-of
  phrases: ['(?:number|set|sequence|list|pair) of (?:[a-z-]+ ){1,3}x$']
- id: symbol-noun
  phrases: ['matri(?:x|ces)', 'vectors?', 'tensors?', 'scalars?', 'functions?', '(?:hyper)?parameters?', 'weights?', 'bias(?:es)?',
    'coefficients?', 'constants?', 'factors?', 'rates?', 'ratios?', '(?:step)?sizes?', 'lengths?', 'width', 'depth', 'height', 'rank',
    'dimension(?:s|ality)?', 'inputs?', 'outputs?', 'states?', 'actions?', 'rewards?', 'polic(?:y|ies)', 'observations?', 'returns?',
    'loss', 'objective', 'gradients?', 'embeddings?', 'features?', 'representations?', 'sequences?', 'tokens?', 'words?', 'sentences?',
    'labels?', 'targets?', 'class', 'images?', 'frames?', 'nodes?', 'vertex', 'edges?', 'graph', 'distributions?', 'probabilit(?:y|ies)',
    'prior', 'posterior', 'density', 'variables?', 'samples?', 'mean', 'variance', 'deviation', 'noise', 'temperature', 'threshold',
    'margin', 'scores?', 'logits', 'quer(?:y|ies)', 'keys?', 'values?', 'masks?', 'gates?', 'cell', 'layer', 'channel', 'filters?',
    'kernels?', 'activations?', 'network', 'model', 'encoder', 'decoder', 'generator', 'discriminator', 'mapping', 'projections?',
    'estimat(?:e|es|or)', '(?:time)?step', 'time', 'position', 'index', 'space', 'context', 'signal', 'data(?:set)?', 'update', 'error',
    'memory', 'memories', 'item', 'user', 'arm', 'operator', 'operation', 'moments?', 'average', 'term', 'descriptor', 'utterance', 'patch(?:es)?']
- id: constant
  phrases: ['hyper-?parameters?', 'coefficient', '(?:weigh\w+|scaling|trade-?off|regulari[sz]ation|tun\w+) (?:factor|parameter|weight|constant)',
    'threshold', 'margin', 'small constant', 'temperature', 'controls', 'trades? off', 'balances']
- id: list-item
  phrases: ['^(?:•|–|\(?\d[.)]) \w+', '^(?:first|second|third|final)(?:ly)?']
- id: key-idea
  phrases: ['(?:key|main|basic|core) (?:idea|insight)']
- id: layout-table
  phrases: ['architectures?', 'configurations?']
# What is generally done
- id: custom
  phrases: [typically, commonly, usually, often, 'conventional(?:ly)?', 'traditional(?:ly)?']
# Opens a run of sentences about one model or experiment, and ends at the comma or the verb after its name
- id: scope-opening
  phrases: ['^(?:for|when (?:training|fine-?tuning)) (?:the|our) [^,]{0,30}?(?:models?|networks?|baselines?|experiments)(?=,)',
    '^when fine-?tuning from [^,]{1,30}(?=,)', '^the \d[^,]{0,24}? models?(?=,| is | was )']
- id: others-scope
  phrases: ['baselines?']
# Opens a run of sentences about a set-up made only to match another paper's
- id: comparison-scope
  phrases: ['^(?:for|to ensure) (?:a )?fair comparisons?']
# A sentence that makes sense only after the one before it
- id: refers-back
  phrases: ['^(?:this|these)(?! (?:paper|work|section|models|networks))', '^(?:so we|it|otherwise|as a result|in this case|importantly)', 'we apply (?:this|it) to']
# Tells of a trial, and not of how a technique is used
- id: trial
  phrases: ['we (?:\w+ )?(?:evaluate|compare|tune|validate|demonstrate|provide|search|sweep|tested|describe|explore|recommend|measure)d?', 'inspired by']
# After a technique's name, these words make it the name of something else
- id: other-thing
  phrases: ['library', 'learning[- ]rate schedules?']
- id: score
  phrases: ['\d ?%(?! relative)', bleu, wers?, 'perplexit\w+', accuracy, f1, auc, eer, 'error(?: rates?)?', 'scores?', 'map', 'speed-?ups?', faster]
- id: surely-a-plot
  phrases: ['(?:this|each|the) plot', '[xy]-axis']
- id: negative-log
  phrases: ['cross[- ]entropy', 'negative (?:\w+ )?log[- ]?(?:likelihood|probabilit\w+)']
- id: maximised
  phrases: ['maximi[sz]\w+']
- id: stopping-rule
  phrases: ['train\w*\b.{0,60}\buntil', 'early[- ]stop\w+']
# Tells what the method saves, in the words of a recipe
- id: saving
  phrases: ['we compared?', 'we reduce\b.{0,30}\b(?:memory|vram|usage|consumption|cost|latency)']
- id: handed-recipe
  phrases: ['hyper-?parameters?', 'training \w+', 'experimental \w+']
- id: pretrained
  phrases: ['pre-?trained']
- id: imperative
  phrases: ['^\d\. (?:compute|update|sample|set|draw|play|choose|observe|initiali[sz]e|train|repeat|run|convert|produce|take|apply)']

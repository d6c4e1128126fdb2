# How papers are worded around their settings. Each phrase is a regular expression, matched as whole words;
# one with no capital letter ignores case.

# Between a name and its value
- id: link
  phrases:
    - 'per (?:hidden )?layer|(?:in|of|for) each (?:hidden )?layer'
    - 'of|is|was|are|were|be|been|being|has|have|to|at|as|with|a|an|the|from|in|over|among|between|either|both|all|also'
    - 'set|fixed|kept|held|chosen|selected|equals?|remains?|stays?|starts?|starting|started|begins?|beginning'
    - 'initial(?:ly|i[sz]ed)?|empirically|simply|always|then|further|uniformly|only|just|now|still'
    - 'value|values|rate|probability|ratio|factor|coefficient|parameter|hyper-?parameter|size|strength|weight|constant|threshold'
    - 'about|approximately|around|roughly|up|most|maximum|max|peak|default|range|ranging|ranges|containing|contains?|consisting'
    - 'searched|tuned|swept|varied|varying|varies|sampled|picked|used|applied|limited|increased|doubled|raised|we use[d]?'
    - 'extended|restricted|truncated|capped|length'
    - 'setting'
    - 'lasts?|lasted|lasting'
    - 'reduced|decreased|lowered|changed|cap|we|composed|comprising'
- id: firm_link
  phrases: ['is|was|are|were|set|fixed|kept|be|equals?']
- id: modifier  # between a count and its unit
  phrases:
    - 'identical|stacked|hidden|fully[- ]connected|dense|parallel|total|full|more|additional|different|separate|deep|trainable'
    - '(?:bi|uni)-?directional|recurrent|convolution(?:al)?|conv|residual|weight|parameter|training|fine-?tuning|pre-?training'
    - 'b?lstm|bi-?lstm|gru|rnn|mlp|gcn|gnn|transformer|attention|self-attention|encoder|decoder|linear|random|output'
    - 'nvidia|tesla|geforce|cloud|gtx|rtx|titan|[vpahk]\d{2,3}(?:-\d+gb?)?|\d+ ?gb'
    - 'source|target|shared|bpe|most recent|byte-level'
    - 'relu|sigmoid|tanh|logistic|maxout|gated|lstmp'
    - '(?:randomly|uniformly) (?:sampled|drawn|chosen)|sampled|v\d[ep]?'
    - 'rectifier|rectified linear|tanh'
- id: part_of_run  # before a count that is a moment, a part or a comparison
  phrases:
    - 'every|each|per|first|last|final|next|top|bottom|lower|upper|initial|remaining|other|within|than|after|before|until'
    - 'by|beyond|past|another|these|those|between the|extra|additional|further|adding|adds?|added|out of'
- id: value_end  # words that may follow a complete value
  phrases:
    - 'for|on|in|and|or|with|when|while|if|as|at|to|is|was|are|were|during|throughout|across|over|respectively|which|that'
    - 'using|used|unless|until|after|before|from|but|by|per|each|otherwise|following|based|because|since|so|without|except'
    - 'we|the|a|an|works?|worked|gives?|gave|along|together|due|under|where|then|via|between|depending|according|instead'
    - 'every|respectively|about|around|plus|if|rather'
    - 'afterwards?|thereafter|throughout'
    - 'sampled|drawn|chosen|selected|taken'
    - 'along'

# What a sentence does
- id: practice  # it tells what was done
  phrases:
    - 'we|our|ours'
    - '(?:is|are|was|were|been|be)(?: \w+){0,2}? (?:set|used|applied|fixed|kept|chosen|employed|adopted|performed|run|done|conducted|implemented|followed|composed|added|averaged|repeated|extracted|computed|sampled|partitioned|split|divided)'
    - '(?:pre-?)?train(?:ed|s)|fine-?tuned|optimi[sz]ed|initiali[sz]ed|clipped|decayed|annealed|regulari[sz]ed|resized|cropped'
    - 'uses?|using|used|employs?|consists?|consisted|consisting|comprises?|contains?|contained|ha(?:s|ve|d)|having|set to|defaults?'
    - '(?:is|are|was|were) (?:weighted|scaled|updated|selected|drawn|generated|routed|resampled)|training (?:lasts|runs)'
- id: choosing  # it fixes a value
  phrases:
    - 'we(?: \w+){0,2}? (?:set|use[d]?|fix(?:ed)?|choose|chose|adopt(?:ed)?|employ(?:ed)?|select(?:ed)?|pick(?:ed)?|keep|kept|appl(?:y|ied)|(?:pre-?)?train(?:ed)?|fine-?tuned?|flip|drop|mask|sample|decode|perform|run|ran|optimi[sz]ed?)'
    - '(?:is|are|was|were)(?: \w+){0,2}? (?:set|fixed|chosen|used|trained|kept|applied|optimi[sz]ed|fine-?tuned|initiali[sz]ed)'
    - 'set to|by default|default (?:values?|settings?)|in (?:all )?(?:of )?our experiments|(?:in|for) all(?: the)? experiments'
    - 'works? (?:well|best)|to work well'
    - 'and (?:then )?(?:use[d]?|set|(?:pre-?)?train(?:ed)?|fine-?tuned?)|(?:we found|by) setting|we (?:\w+ ){0,2}(?:by )?(?:pre-?)?training'
    - 'following (?:hyper-?|meta-?)?(?:parameters|settings|values)'
    - 'we(?: \w+){0,2}? (?:retrieved?|generated?|collect(?:ed)?|draw|drew|sampled|extract(?:ed)?|weight(?:ed)?|pair(?:ed)?|stack(?:ed)?|(?:pre|ap)pend(?:ed)?|utili[sz]ed?)'
    - 'we(?: \w+){0,2}? (?:replace|prune|perturb)(?= \d)'
    - 'we(?: \w+){0,2}? (?:clip(?:ped)?|discard(?:ed)?|truncated?|cap(?:ped)?|project(?:ed)?|interpolated?)|(?:is|to) add \w+ to(?= \d+%)|we add (?:\w+ ){1,2}to(?= \d+%)'
- id: supposing
  phrases:
    - 'for (?:example|instance)|e\.g\.?|suppose|supposing|assum(?:e|es|ing)|imagine|say,|as an example|hypothetical\w*'
    - 'would|could|might|if(?! not)|typically|usually|commonly|often|traditionally|in general|in theory|such as|let'
    - 'when(?= \S+ ?=)|reduces to|in this example|toy example|another way'
    - '^(?:now,? )?consider|as an? \w+ example|can be (?:trained|viewed|seen)|has to'
    - '(?:is|are) equivalent(?: [\w,-]+){0,7} to (?:training|using|running)'
- id: outcome
  phrases:
    - 'outperform\w*|achiev\w+|improv\w+|converg(?:es|ed|ing)|reach(?:es|ed)?|yields?|yielded|obtains|surpass\w*|degrad\w+|suffers?'
    - '(?:better|worse|faster|slower|higher|lower|more|less|fewer)(?: \w+){0,2} than|speed-?ups?|takes|took|requires?|required|needs?'
    - 'observe[ds]?|shows?|shown that|suggests?|indicat\w+|leads? to|led to|results? in|performs?|gains?|compared (?:to|with)'
    - 'attribut\w+|believe|suspect|drops from|speed ?up|allows? us|mostly differ'
- id: search
  phrases:
    - 'grid[- ]?search\w*|search(?:ed|ing)? (?:over|for|in|from|among|within|the|space|range)|searched|(?:random|hyper-?parameter) search'
    - 'sweep\w*|swept|(?<!fine-)(?<!fine )tun(?:ed?|ing)|cross-validat\w+'
    - '(?:select|chosen|choose|chose|pick|sampl)\w*(?: [\w-]+){0,5} (?:from|among|amongst|between)|among|amongst'
- id: ablation
  phrases:
    - 'ablat\w+|we (?:also )?(?:tried|try|(?:vary|varied)(?![^,;]* (?:according to|(?:over|during|throughout) [^,;]*training))|experiment(?:ed)? with)|we also (?:explore|investigate|test|compare)d?|varying(?! between)'
    - '(?:preliminary|initial|early) experiments?|variations?|(?:effects?|impact|influence) of|sensitivity'
    - '(?:an?|one|another|this) (?:[\w-]+ )?variant(?! of)|in (?:this|that|another) version|as an alternative|alternatively'
    - 'we (?:also|additionally) (?:train|evaluate|consider|test|build|run|report)(?:e?d)? an? (?:[\w-]+ ){0,2}(?:variant|version|alternative)'
- id: others  # it tells of other people's work
  phrases:
    - 'baselines?|they|their|(?:previous|prior|earlier|existing|related|recent) (?:works?|methods?|studies|approaches|models?)|the authors'
- id: deferral
  phrases:
    - '(?<!the )(?<!as )follow(?:s|ing|ed(?! by))?|same (?:[\w-]+ ){0,4}as|as (?:in|described|done|used|proposed|suggested)|according to|identical to|similar to'
    - '(?:described|given|specified|proposed|suggested|recommended|used|taken|adopted) (?:in|by|from)|refer (?:\w+ ){0,3}to'
- id: whole_recipe
  phrases:
    - 'hyper-?parameters?|(?:training|optimi[sz]ation|experimental) (?:recipes?|set-?ups?|settings?|procedures?|details|configurations?|protocols?|schemes?)'
- id: borrowed_weights
  phrases: ['initiali[sz]\w+ (?:[\w-]+ ){0,6}(?:from|with|using|by) (?:[\w-]+ ){0,4}(?:pre-?trained|checkpoints?)']

# What a heading or a caption announces
- id: setup_heading
  phrases:
    - 'experiment\w*|implementation|train\w*|set-?ups?|settings?|details|hyper-?parameters?|configurations?|optimi[sz]\w+'
    - 'architectures?|pre-?training|fine-?tuning|regulari[sz]ation|recipes?'
- id: others_heading
  phrases: ['(?:related|previous|prior) (?:works?|research|literature)', literature review, 'baselines?(?: \w+)?$']
- id: talk_heading
  phrases: [abstract, introduction, 'conclusions?', discussion, future work, 'acknowledge?ments?', 'proofs?', 'theor\w+', limitations]
- id: ablation_heading
  phrases:
    - 'ablat\w+|variations?|sensitivity|(?:effects?|impact|influence|role|importance) of|hyper-?parameter (?:study|analysis)|varying'
- id: settings_caption
  phrases:
    - 'hyper-? ?parameters?|settings?|configurations?|configs?|recipes?|set-?ups?|details|specifications?|architectures?|variants'
    - 'model sizes?|sizes of|parameters (?:used|for|of)'
    - '^parameters'
- id: results_caption
  phrases:
    - 'results?|accurac(?:y|ies)|performance|comparisons?|errors?|scores?|perplexit(?:y|ies)|BLEU|WERs?|AUC|FID|speed-?ups?|runtimes?'
    - 'throughput|latency|statistics|memory usage'
- id: plain_heading  # words of a heading that name no experiment
  phrases:
    - 'experiment\w*|implementation|training|set-?ups?|settings?|details?|hyper-? ?parameters?|configurations?|configs?|optimi[sz]\w+'
    - 'architectures?|regulari[sz]\w+|recipes?|results?|models?|methods?|methodology|approach|data|data ?sets?|evaluations?|analysis'
    - 'appendix|supplementary|material|additional|further|more|main|our|proposed|parameters?|values?|procedure|protocol|networks?'
    - 'hardware|schedule|batching|overview|background|introduction|abstract|conclusions?|discussion|description|tasks?|study'
    - 'and|of|the|for|on|in|with|a|an|to|used|all|default|name|size|variants?|baselines?|comparisons?|performance'
    - 'train|hyper|best|chosen|selected|type|config'
    - 'from|via|using|by|at|vs|towards?|effects?|impact'
    - 'figures?|tables?'
    - other
    - 'state-of-the-art|different|various'
    - 'length|duration|definition|problem'
- id: variant  # ordinary words that tell experiments apart
  phrases:
    - 'tiny|small(?:er|est)?|base|medium|big(?:ger|gest)?|large(?:r|st)?|huge|giant|shallow|deep(?:er)?'
    - 'encoders?|decoders?|generators?|discriminators?|critic|actor|policy|teacher|student|backbone|reward'
    - 'pre-?train\w*|fine-?tun\w+|distill\w+|inference|testing|decoding|linear (?:prob|eval)\w+|stage|phase'
    - 'classification|detection|segmentation|translation|summari[sz]ation|parsing|retrieval|generation|recognition'
    - '(?:machine|speech|image|text|object|semantic|instance|node|speaker|named entity) (?:translation|recognition|classification|detection|segmentation|verification)|language model(?:l?ing)|question answering|link prediction|(?:semi-|un|self-)supervised'
    - '(?:uni|bi)-?directional|(?:mono|bi|multi)-?lingual|(?:un)?conditional|streaming|offline|online|(?:source|target)(?= emb)'
    - '\d+(?:\.\d+)?[MB](?=[- ](?:param|model))'
    - 'value(?= (?:net|function))'
    - '(?!(?:the|this|that|each|all|every|same|other|any|our|new|such|full|entire|whole|input|raw|real|more|both|these|a|one|training|test|validation|development|held-out|labell?ed|unlabell?ed|given|and|or|with|two|three|four|five|six|several|multiple|original|target|downstream|main|first|second|final|last|for|on|of|in)\b)[a-z][\w-]+(?= (?:data ?sets?|data|corpus|tasks?|benchmarks?|environments?)\b)'
    - '\d+(?:\.\d+)?[MB](?=(?:,| and| or|/) ?(?:and )?\d+(?:\.\d+)?[MB]\b)'
    - '(?:stage|phase)[- ](?:\d|i{1,3}|one|two|three)'
    - '(?:other|remaining)(?: \w+)? (?:data ?sets|tasks|models|layers|environments|parameters)'
    - '(?:test|inference)[- ]time'
    - 'linear classifier'
- id: stage
  phrases: ['pre-?train(?:ing)?', 'fine-?tun(?:e|ed|ing)', '(?<=is )pre-?trained', '(?<=are )pre-?trained']
- id: phrase_end  # words at which the name of an experiment or a setting stops
  phrases:
    - 'we|is|are|was|were|be|been|has|have|had|with|using|uses?|used|to|as|at|by|which|that|while|where|when|but|because|since|if'
    - 'for|on|in|during|from|over|after|before|until|respectively|following|set|it|they|this|these|there|than|then|so|except|unless'
    - 'trained|train|consists?|contains?|can|will|also|only|via|without|due|under|across|per|into|through|between|including'
    - '\w+ly(?<!only)|run|runs'
    - 'about|approximately|around'
    - 'each|all'
    - 'therefore|thus|hence|however|here|now'

# A method's own settings
- id: quantity  # the last word of a name
  phrases:
    - 'size|rate|ratio|factor|coefficients?|weight|threshold|dimension(?:ality)?|length|width|depth|probability|margin|scale|radius'
    - 'penalty|decay|interval|period|frequency|multiplier|strength|(?:hyper-?)?parameter|constant|budget|capacity|variance'
    - 'deviation|duration|order|magnitude|tolerance|bias|range|fraction|shift'
    - '\w*scaling'
    - 'exponent|temperature|momentum|stride|horizon|cutoff|cut-off|limit|resolution|overlap|noise|offset|count|proportion|percentage'
    - '(?<=[a-z] )number|level|dim|delay|granularity'
    - 'window'
- id: not_a_setting
  phrases:
    - 'accurac\w+|errors?|scores?|perplexity|bleu|wer|auc|f1|recall|precision|success|win|speed\w*|flops|memory|latency|throughput|cost'
    - 'correlation|improvements?|gains?|reductions?(?! ratio| factor)|increase|total|average|mean|median|overall|resulting|final|effective|compression'
    - 'data ?sets?|corpus|test|validation|parameters|params|model size|file|time|results?|figure|table|p-value|confidence|significance'
    - 'same|different|similar|large|small|high|low|such|other|following|above|first|second'
    - 'config\w*|settings?'
- id: plain_word  # words that are no part of a name
  phrases:
    - 'a|an|the|our|its|their|each|all|both|any|and|or|of|with|use[sd]?|using|set|setting|fix|fixed|choose|chose|keep|adopt|employ'
    - 'apply|applied|find|found|default|total|same|in|to|for|on|has|have|having|maximum|max|small|large|random|training'
    - 'suitable|good|reasonable|preferred|constant|best|optimal|higher|lower|smaller|larger'
- id: heading_word  # words that a table's heading may add to the name of a setting
  phrases:
    - 'num|number|no|of|n|max|maximum|peak|base|initial|init|total|global|train|training|the|per|gpu|device|value|rate|prob|probability'
    - 'ratio|factor|size|coefficient|coeff|type|function|steps|epochs|tokens|adam\w*|sgd|optimi[sz]er|model|norm|threshold|hyper-?parameter'
    - 'default|effective|method'
    - 'network|environment|length|dim|dimension|per[- ]layer'
- id: applied  # a sentence that builds a named choice into the model
  phrases:
    - 'followed by|(?:with|use|are|is|as) (?:[\w()-]+ ){0,3}(?:activations?|non-?linearit(?:y|ies))|non-?linearit(?:y|ies) (?:are|is)|initiali[sz]ed|(?:trained|optimi[sz]ed|learned|updated) (?:\w+ ){0,2}(?:with|using|by|via)'
    - '(?:increas|decreas|decay|reduc|divid|anneal|halv)\w* (?:it|the learning[- ]rate)|(?:is|was) (?:\w+ )?(?:decayed|decreased|reduced|divided|annealed|halved|multiplied)|zero-initiali[sz]ed'
    - '\w+ training of'
    - 'weights (?:are|were) (?:drawn|sampled)'
    - '(?:is|denotes) (?:the |an? )?(?:relu|gelu|tanh|rectifi\w+)'
    - 'followed with'
- id: not_an_experiment
  phrases: ['left|right|top|bottom|middle|flops|bleu|^stage$|same|either|wers?|accuracy|perplexity', 'tables?|figures?|fig|sections?|sec|appendix|eq|equations?|algorithms?|[gct]pus?|nvidia|et al|py-?torch|tensorflow|order|addition', '(?:number|size|dimension|length|weight|parameter)s? of']
- id: chosen_before  # words just before a choice that was made
  phrases:
    - '(?:use[sd]?|using|with|via|by|employ\w*|adopt\w*|appl(?:y|ied|ies)|utili[sz]\w+|choose|chose|select\w*|run|perform\w*|is|was|are|were|and|as)(?: (?:the|an?|standard|plain|vanilla|simple|default|asynchronous|synchronous|distributed|mini-?batch|batch|full-batch|parallel|momentum|nesterov|regular|popular|stochastic|\w+ variant of))*'
    - 'called|namely'
    - '(?:on|in|followed by)(?: an?| the)?'
    - 'denotes?(?: the)?'
    - '(?:using|with) mini-?batch[- ]based'
- id: chosen_after  # words just after one
  phrases:
    - 'optimi[sz](?:er|ation)s?|algorithm|(?:is|was|are|were) (?:\w+ )?(?:used|employed|applied|adopted|chosen)|with (?:\w+ ){0,2}(?:learning|momentum|batch|mini-?batch|weight decay)'
    - training
    - 'has an?|variant'
    - '(?:\w+ )?(?:activations?|non-?linearit\w+|units|precision|floating[- ]point|arithmetic|[gt]pus?|chips|cores|hardware|cards?)|as (?:the |our )?(?:activation|non-?linearit|optimi)\w+'
- id: rivals  # words before the names of methods that a paper competes with
  phrases:
    - 'compare[sd]?(?: [\w-]+){0,3}? (?:with|to|against)|baselines?(?: \w+)? (?:are|include|including|such as|namely)'
- id: search_heading  # a column of candidate values
  phrases:
    - 'search(?:ed)?(?: space)?|ranges?|sweep|grid|tried|candidates?|considered'
- id: remark_heading  # a column that gives no value
  phrases:
    - 'descriptions?|notes?|comments?|remarks?|meaning|symbols?|explanation'
- id: main_row  # a row of a comparison that is a model of the paper
  phrases:
    - '^(?:\w+[- ])?\(?(?:tiny|small|base|medium|big|large|huge)\)?$'
    - 'ours|default|final|proposed'
- id: layer_sizes  # words beside a chain of layer widths
  phrases:
    - 'MLPs?|(?:hidden|fully[- ]connected|dense) layers|layer sizes|perceptrons?'
- id: countable  # things of which a method has a set number
  phrases:
    - 'clusters|centroids|prototypes|mixtures|mixture components|gaussians|buckets|bins|quantiles|atoms|codebooks|hops|slots|(?:object|learn(?:ed|able)) queries|anchors|proposals|trees|particles|cycles|rounds|restarts|seeds|runs|trials|parallel workers|replicas|learners|rollouts|simulations|demonstrations|exemplars|shots|candidates|hypotheses|(?:augmented|local|global) views|augmentations|levels|masks|no-op actions|no-ops|latents|latent variables|eigenvectors|principal components|virtual tokens|prompt tokens|prefix tokens|register tokens|monte carlo samples|stacked frames|consecutive frames|em iterations|power iterations|inner steps|senones|tied states|crops|permutations|[a-z]+ modules|[a-z]+ masks|(?!hidden|the|more|deep|identical|such|consecutive|adjacent|successive|different|other|extra|additional|separate)[a-z]{4,} layers'
    - 'clients|neighbou?rs|episodes|(?:memory|visual|latent|query|soft|special|learnable) tokens|(?:local|inner|ppo|update) epochs'
- id: model_family  # too general to name an experiment in a heading
  phrases:
    - '(?:deep )?(?:[cdrg]nn|mlp|lstm)s?|policy|decoding|deep(?:er)?|large|small|reward|generation|inference'
- id: statistic  # before a quantity that was measured, and not chosen
  phrases:
    - 'average|mean|median|total|overall|resulting|expected|observed|actual|effective'
- id: everywhere  # a value for every experiment
  phrases:
    - '(?:in|for|across|throughout) all(?: of)?(?: our| the)? experiments'
- id: experiment_noun  # may end the name of an experiment
  phrases:
    - 'models?|nets?|networks?|systems?|architectures?|variants?|versions?|sizes?|parameters?|layers?|data|data ?sets?|corpus|corpora|benchmarks?|tasks?|sets?|test|games?|environments?|domains?|agents?|runs?|training|stages?|phases?|results|ensembles?|baselines?|only|case|setup|algorithms?|methods?|evaluations?'
- id: layer_kind  # one kind of layer among others
  phrases:
    - 'conv\w*|recurren\w+|fully[- ]connected|dense|linear|residual'
    - 'MLP|feed-?forward'
- id: chance_action  # what is done with some probability
  phrases:
    - '(?:flip|drop|mask|replac|swap|sampl|subsampl|crop|blur|skip|delet|shuffl|corrupt|eras|jitter|augment|mix|explor)\w*|grayscale|solari[sz]ation'
- id: background_heading  # what others have done comes first
  phrases:
    - 'background|preliminar(?:y|ies)'
- id: discussing  # it speaks of a choice without making it
  phrases:
    - 'discuss\w*|compare[sd]?|evaluation of|demonstrat\w+|conclusions?|difficult\w+|one wants|in order to|most'
- id: scope  # what a batch size is counted over
  phrases:
    - 'per[- ](?:gpu|device|replica|worker|core|tpu|node)|total|global|effective|micro'
- id: changing  # a value is replaced by another
  phrases:
    - '(?:increas|reduc|decreas|rais|lower|chang|extend|doubl|scal)(?:e|ed|ing|es)?'
- id: layer_row  # a row that is one layer of a network
  phrases:
    - '^(?:conv|(?:max|avg)?[- ]?pool|fc|dense|linear|relu|softmax|input image)[- _]?\d*(?:[._]\w+)?$'
- id: theory_heading  # mathematics, which sets nothing
  phrases:
    - '^(?:lemma|theorem|proposition|corollary|proofs?)|convergence (?:analysis|properties|proof)'
- id: part  # of a system, with settings of its own
  phrases:
    - '(?:(?:text|vision|visual|image|audio|speech|video|graph|context) )?(?:encoder|decoder|backbone|tower)'
    - '(?:actor|critic|policy|generator|discriminator|teacher|student|predictor|denoiser)(?: network)?|projector|tokeni[sz]er'
    - '(?:projection|prediction|classification) head|(?:reward|world|dynamics) model|value (?:network|function)'
- id: dial  # the last word of a name that is always chosen, and never measured
  phrases:
    - 'threshold|coefficient|weight|limit|penalty|margin|budget|radius|multiplier|tolerance'
- id: count_lead  # words just before a count that was chosen
  phrases:
    - '(?:use[sd]?|using|employ\w*|adopt\w*|sampl\w+|select\w*|draws?|drew|generat\w+|retriev\w+|keeps?|collect\w*|runs?|perform\w*|takes?|stacks?|(?:pre|ap)pend\w*|inserts?|extract\w*|appl(?:y|ies|ied)|maintains?|stores?|each(?: \w+){0,2} (?:has|contains|consists of))(?: (?:only|up to|at most|at least|a maximum of|a total of))?'
    - '(?:use[sd]?|using|with|and|sample|set) \S{1,12} ?=(?!\w)'
    - '(?:stack|input|ensemble|module|block) consist(?:s|ing) of'
- id: uncounted  # things whose number tells of the study, and not of the method
  phrases:
    - 'data ?sets|benchmarks|tasks|baselines|methods|models|metrics|settings|variants|types|kinds|ways|categories|classes|languages|domains|games|approaches|architectures|experiments|cases|values|sizes|configurations|combinations|subsets|splits|sets|parts|versions'
    - 'seconds|minutes|hours|days|weeks|months|years|ms|times|[cgt]pus|cores|chips|machines|servers|cards|devices|[gmk]b|bytes|(?:hyper-?)?parameters|weights|flops|(?:percentage|bleu|data) points'
    - 'participants|annotators|subjects|patients|raters|people|speakers|users|items|articles|books'
    - 'layers|epochs|units|heads|dimensions|gives|yields|achieves|has|was|its|results|means|leads|performs|works|shows|does|as|corresponds|improves|requires|provides|produces'
    - 'numbers|statements|[gm]bps|(?:categorical|numerical|continuous|integer) features'
- id: data_item  # counted as a setting only with a word that says what for, or "per"
  phrases:
    - 'images|examples|samples|sentences|documents|questions|pairs|instances|utterances|videos|words|tokens|nodes|edges|graphs|labels|problems|prompts|steps|iterations|updates|batches|characters|pixels'
    - 'train(?:ing)?|test(?:ing)?|validation|dev(?:elopment)?|held-out|(?:un)?labell?ed|synthetic|real|random|unique|different|total|more|new|additional|english'
    - 'source|target'
- id: data_talk  # a sentence that describes the data
  phrases:
    - '(?:data ?set|benchmark|database|collection|split|environment|game|cluster of|simulation|graph)s?|corpus|corpora'
- id: filler  # adds nothing to the name of what is counted
  phrases:
    - 'different|independent|separate|distinct|random|randomly|uniformly|sampled|such|total|identical'
- id: rate_of_work  # a speed is measured, and not chosen
  phrases:
    - 'second|minute|hour|day'
- id: others_subject  # opens a sentence about what others did
  phrases:
    - '(?:(?:in contrast|however|while|whereas|although),? )?(?:most |many )?(?:previous|prior|earlier|existing|conventional) (?:\w+ )?(?:works?|methods|studies|approaches|models)'
    - '[Tt]he original [A-Z][\w-]+(?: \w+)? (?:use[sd]|is|was|has|had|trains?|sets?)'
    - 'in (?:the|their) original (?:paper|work|implementation)'
    - 'in (?:the )?(?:existing|conventional) [\w-]+(?=,)'
    - 'By comparison,? the [A-Z][\w-]+'
- id: with_ours  # joins the paper’s method to the others
  phrases:
    - 'our|ours|both'
- id: not_a_row  # in a table of settings, what is reported and not set
  phrases:
    - 'accurac\w+|errors?|scores?|perplexity|bleu|wer|auc|f1|recall|precision|speed\w*|flops|latency|throughput|cost|memory(?! (?:size|length|bank|slots))'
    - 'data ?sets?|corpus|parameters|params|model size|file|time(?! ?(?:steps?|mask|warp))|results?|figure|table|config\w*|settings?|total$|test (?:set|size|examples)'
- id: baselines_caption  # a table of the settings of other methods
  phrases:
    - '(?:of|for) (?:the |all |each )?(?:baselines?|(?:competing|compared) (?:methods|models))(?! and)|^baselines? (?:hyper-?parameters|settings)'
- id: shapeless  # says nothing about what has so many dimensions
  phrases:
    - 'spaces?|vectors?|data|ones?|hyper-?parameters'
- id: recipe_heading  # where every equation sets a value
  phrases:
    - 'implementation|hyper-?parameters?|(?:training|experiment(?:al)?|parameter) (?:details|set-?ups?|settings?|configurations?)'
- id: analysis_heading  # values here are observed or varied
  phrases:
    - 'results?|analys[ie]s|visuali[sz]ations?|case stud\w+|understanding'
- id: measured  # a benchmark of speed is an experiment of its own
  phrases:
    - '(?:(?<=measure )|(?<=measured )|(?<=measure the )|(?<=benchmark ))(?:throughput|latency|speed|runtime)'
    - '(?:throughput|latency|speed|runtime)(?= (?:is|was) (?:measured|benchmarked|tested))'
- id: factor_action  # what is done by some factor
  phrases:
    - '(?:down|up|sub|over)-?(?:sampl|scal)(?:e|es|ed|ing)'
- id: share_action  # what is done to a share of things
  phrases:
    - '(?:we|and|randomly) (?:replace|prune|drop|remove|delete|perturb|swap|freeze|shuffle)'
- id: own_work_heading  # keeps a section from being mere background
  phrases:
    - 'experiment\w*|implementation|our|proposed|methods?|methodology|approach'
- id: all_baselines  # the subject is the other methods as a group
  phrases:
    - '(?:all|both|each)(?: of)?(?: the)?(?: other| (?:two|three|four|five))? (?:baselines?|(?:competing|compared) (?:methods?|models?))'
- id: shared_recipe  # the paper’s method is trained as the baselines are
  phrases:
    - 'ours|our(?! (?:own )?(?:experiments|(?:re-?)?implementations?))|proposed|same|(?:and|including) (?:all |the )+baselines|baselines?(?: \w+)? (?:and|as well as)'
- id: name_heading  # a column that spells out what each symbol is
  phrases:
    - '^(?:(?:hyper-?)?parameters?|names?|settings?)$'
- id: run_heading  # a column that says which run each row is for
  phrases:
    - '^(?:data(?: ?sets?)?|corpus|benchmarks?|tasks?|domains?|environments?|languages?|splits?|stages?|phases?|experiments?|runs?|cases?)$'
    - '^(?:models?(?: size)?|networks?|architectures?|backbones?|variants?|sizes?|methods?|conditions?|scenarios?|applies to|used (?:for|in)|scope)$'
- id: whole_part  # a name that is a part of the model, and no experiment
  phrases:
    - '(?:[\w-]+ )?(?:encoder|decoder|backbone|tower|actor|critic|policy|generator|discriminator|teacher|student|predictor|denoiser|projector|tokeni[sz]er)s?(?: net(?:work)?s?)?'
    - '(?:reward|world|dynamics) model|value (?:network|function)|(?:[\w-]+ ){1,2}(?:layers?|modules?|blocks?|heads?)|mlp'

# How papers signal what a sentence or a section is for. Each is a regular expression, matched as whole
# words. Only one with a capital letter minds case.

# Sections, by title
introduction: [introduction, motivation, overview]
conclusion: ['conclusions?', concluding remarks, summary, discussion]
related_section:
  - (?:related|prior|previous|earlier) (?:works?|research|approaches|methods|literature)
  - literature review
  - existing (?:solutions|methods|approaches)
background_section: [background, preliminary, preliminaries]
experiments_section:
  - experiments?
  - experimental
  - empirical
  - evaluations?
  - results?
  - ablations?
  - analysis
aside_section: ['acknowledge?ments?', references, 'broader impacts?', 'author contributions?', ethics]

# Sentences
proposal:
  - we (?:\w+ ){0,2}(?:propose|present|introduce|develop|describe|design)
  - (?:this|our) (?:paper|work|report) (?:proposes|presents|introduces|describes)
  - our (?:main |key )?(?:method|approach|model|idea|insight)
  - (?:key|main|central|core) (?:idea|insight|observation)
contribution:
  - contributions?
  - we (?:\w+ ){0,2}(?:propose|present|introduce|show|demonstrate|prove|provide|release|find)
  - novel
  - the first
result:
  - outperform\w*
  - achiev\w+
  - state[- ]of[- ]the[- ]art
  - surpass\w*
  - improve[sd]?
  - improvements?
  - exceeds?
  - (?:better|faster|lower|higher|fewer) (?:[\w-]+ ){0,4}than
  - on[- ]par
  - competitive
  - speed-?ups?
  - (?:results|experiments) (?:show|demonstrate|indicate|suggest)
  - favou?rabl[ey]
evaluation:
  - we (?:\w+ )?(?:evaluate|test|compare|benchmark|report|conduct)
  - we define (?:\w+ )?(?:experiments|tasks)
  - (?:is|are) (?:to be )?(?:evaluated|measured)
method:
  - we (?:\w+ )?(?:use|apply|compute|add|replace|train|minimi[sz]e|maximi[sz]e|optimi[sz]e|initiali[sz]e|employ|adopt|define)
  - consists? of
  - (?:is|are) (?:composed|computed|applied|mapped|trained|initiali[sz]ed|fed|added)
relation:
  - unlike
  - in contrast
  - differs? from
  - (?:similar|related|closest|close|compared) to
  - inspired by
  - builds? (?:up)?on
  - our (?:work|method|approach|model)
significance:
  - suggests?
  - enables?
  - allows?
  - we (?:hope|believe|expect|plan)
  - future
  - open
  - promising
  - importan(?:t|ce)
change:
  - instead of
  - rather than
  - unlike
  - in contrast
  - modifications?
  - differs? from
  - we (?:\w+ ){0,2}(?:remove|replace|change|modify|increase|reduce|drop|switch|extend)
  - we do not
  - removing
  - replacing
# A sentence that only points elsewhere, or means nothing without the one before it.
pointer:
  - (?:rest|remainder) of (?:this|the) paper
  - is organi[sz]ed as
  - (?:in )?(?:this|the next|the following) (?:sub)?sections?
  - (?:are|is) (?:shown|presented|reported|given|listed|summari[sz]ed|described|provided) in
  - (?:table|figure|fig\.) \d+ (?:shows|lists|presents|summari[sz]es|gives)
  - as follows
  - https?
  - available at
dependent_opening: [this, these, that, those, it, they, such, here, where, thus, hence, therefore, then, also, again]

# Turns of phrase that notes need, beyond those of the rule-based reader. Each is a regular expression,
# matched as whole words in any case.

finding:
  - we (?:\w+ ){0,2}(?:propose|present|introduce|show|demonstrate|prove|provide|find)
gain:
  - outperform\w*
  - achiev\w+
  - state[- ]of[- ](?:the[- ])?art
  - surpass\w*
  - improve[sd]?
  - (?:relative|absolute) improvement
  - exceeds?
  - can reduce
  - (?:better|faster|lower|higher|fewer) (?:[\w-]+ ){0,4}than
  - on[- ]par
  - competitive
  - speed-?ups?
  - (?:results|experiments) (?:\w+ )?(?:show|demonstrate|indicate|suggest)\w*
  - favou?rabl[ey]
evaluation:
  - we (?:\w+ )?(?:evaluate|test|benchmark|conduct)(?:e?d)?
  - we define (?:\w+ )?(?:experiments|tasks)
  - (?:is|are) (?:to be )?(?:evaluated|measured)
relation:
  - unlike
  - in contrast
  - differs? from
  - (?:similar|related|closest|close) to
  - inspired by
  - builds? (?:up)?on
  - our (?:work|method|approach|model)
significance: ['suggests?', 'enabl\w+', 'allows?', 'we (?:hope|believe|expect)', 'left open', promising, 'importan(?:t|tly|ce)']
change:
  - instead of
  - rather than
  - we instead
  - unlike
  - in contrast
  - modifications?
  - differs? from
  - we (?:\w+ ){0,2}(?:remove|replace|change|modify|increase|reduce|drop|switch|extend)
  - we do not (?:use|apply|train|\w+ly)
  - removing
  - replacing
# Words by which a query asks about papers, and which are not looked for in them.
asking: [papers, 'compar(?:e|es|ison)', 'differ(?:s|ences?)?', 'techniques?', 'approach(?:es)?', 'says?', matter,
  library]
# A sentence that only points elsewhere.
pointer:
  - (?:rest|remainder) of (?:this|the) paper
  - is organi[sz]ed as
  - (?:this|the next|the following|the previous) (?:sub)?sections?
  - (?:are|is) (?:shown|presented|reported|given|listed|summari[sz]ed|described|provided) in
  - (?:table|figure|fig\.) \d+ (?:shows|lists|presents|summari[sz]es|gives)
  - ^see
  - ^we (?:now )?(?:describe|discuss) the
  - in appendix
  - as follows
  - https?
  - available at
# A sentence that opens so means little without the one before it.
dependent_opening: [this, these, that, those, it, they, such, here, where, thus, hence, therefore, then, also,
  again, however, another, likewise, similarly, for example, for comparison, as a comparison, so]

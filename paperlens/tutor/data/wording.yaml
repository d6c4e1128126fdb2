# A move is what is left of a message once these are taken out.
fillers: [
  a, about, ahead, alright, and, back, can, could, describe, do, does, explain, fine, give, good, got, great, i,
  "i'd", is, it, jump, let, "let's", lets, like, me, now, "off", ok, okay, open, over, page, paper, "paper's", part, please,
  section, see, show, skip, stage, step, switch, take, tell, thank, thanks, the, then, this, through, to, us, walk,
  want, we, what, "what's", with, work, works, "yes", you, how, its, are, move, go, "on",
]
# Whole messages, with and without their fillers.
next: [next, next one, next card, next component, continue, go on, move on, carry, proceed, keep going, go ahead, skip, start, begin]
retry: [retry, again, try again]
stages:
  orientation: [orientation, overview, big picture, beginning, start over, start again, summary, summarize,
    summarise, main idea, what is this paper about, what is the paper about, what is it about]
  architecture: [architecture, model architecture, components]
  implementation: [implementation, code, coding, pytorch code]
  ambiguities: [ambiguity, ambiguities, cards, open cards, open questions, gaps]
  training: [training, recipe, training recipe]

# A question that starts so asks what something is, and not what this paper does with it.
definition_leads: [
  what is, what are, "what's", what does, what do, explain, define, describe, tell me about, remind me what,
  i do not understand, "i don't understand", meaning of, who is,
]
definition_tails: [mean, means, stand for, denote, denotes, represent, represents, refer to, is, do, say, show, here, again, symbol, exactly]

student_cues: [
  new to, beginner, a student, simple terms, simple words, plain english, from scratch please, never heard,
  "don't understand", do not understand, eli5, first principles,
]

# Regular expressions, matched without regard to case.
patterns:
  value_lead: '(what|which|how many|how much|how (big|large|long))( (is|was|are|were))?( the)?( value of( the)?)? ([\w-]+ )?'
  wants_account: '^(where|why|when|how (is|are|was|were|do|does|did|should))\b'
  whether_used: '^((is|are|was|were)( [\w-]+){1,3} (used|applied)|(do|does|did)( \w+){1,2} use( [\w-]+){1,3})\W*$'

# Words that do not narrow a question about a setting down to one experiment or one part.
general_words: [
  train, training, trained, model, network, value, experiment, experiments, set, setting, choose, pick, apply,
  applied, run, number, size, rate, large, big, long, main, default, weights, parameters, method, take, total,
  maximum, initial, peak, give, given, report, reported, coefficient, factor, each, all, function, implement,
  before, after, during, start, distribution, threshold, matrix, matrices, norm,
]

# Words that carry no content, so sharing them with a passage shows nothing.
- id: function
  words: >
    a an the this that these those it its they their them we our us you your he she i one ones itself themselves own
    is are was were be been being am has have had having do does did done can could may might must shall should will would
    of in on at by for from to with within into onto over under about as via per through across between among during upon
    and or but so yet if then than while whereas when where which who whom whose what how why because since although
    though however thus hence therefore also too very just still both either each every all any some such other another
    there here up out off not no nor neither never without instead rather cannot respectively etc eg ie e.g i.e et al
    use uses used using get gets got make makes made take takes given gives give set sets
    paper author authors section appendix figure fig eq eqn

# Words that give the number after them a part to play, as in "from 8 to 4".
- id: roles
  words: from to by than every over into on for

# Words by which a paraphrase can say "not": "frozen" for "is not updated".
- id: denying
  words: >
    frozen freeze fixed unchanged untouched constant only solely purely entirely alone free remove removal drop omit skip
    lack absent absence fail prevent stop ignore discard exclude except eliminate replace zero little hardly barely
    negligible nothing unnecessary independent regardless irrespective invariant preclude impossible unable infeasible
    intractable insufficient unlabeled unlabelled unsupervised unused unmasked leave left unaltered unmodified

# Words that stand for a number in a passage. Each list's ID ends with the number.
- id: count-0
  words: no none without zeros zeroed zeroes
- id: count-1
  words: single once unit ones first
- id: count-2
  words: both pair pairs twice double doubled doubles doubling half halved halves halving second binary
- id: count-3
  words: thrice triple third
- id: count-4
  words: quarter fourth
- id: count-0.5
  words: halved halves halving halve

# Words that count without a number. They fail where the passage gives a number for the same thing.
- id: counting
  words: single dozen dozens hundreds thousands

# Words after which an abstract names the paper's own method.
- id: introducing
  words: propose proposes introduce introduces present presents call called named dubbed termed coined

# Names that a claim may use although its passages do not.
- id: free_names
  words: english ai ml

# What a number counts. A claim may exchange the words of one list, but not those of two.
- id: unit-layers
  words: layer block
- id: unit-width
  words: unit dimension dimensional channel filter feature neuron
- id: unit-heads
  words: head
- id: unit-tokens
  words: token word
- id: unit-examples
  words: sequence example image sample sentence
- id: unit-epochs
  words: epoch
- id: unit-steps
  words: step iteration update timestep
- id: unit-frames
  words: frame
- id: unit-devices
  words: gpu tpu machine

# Words by which a passage can support "at least" or "at most".
- id: bounding
  words: >
    least most than up until maximum max minimum min limit cap clip truncate exceed over under above below beyond
    within more only between peak final lowest highest initial range < > ≤ ≥ ≪ ≫

# Words which show that a list holds values that were tried.
- id: searching
  words: among search sweep swept select tune tried try grid candidate

- id: warming
  words: warm warmup

# Verbs which show that the name before them is that of a model: "Net trains with".
- id: doing
  words: uses trains applies employs adopts

# Words by which a claim can give the first figure of "from 60% to 70%" alone.
- id: starting
  words: from original originally baseline start initial initially before previous without plain standard

# Words which make the number before them a difference, or by which a claim can give one.
- id: differing
  words: >
    higher lower better worse faster slower more less fewer larger smaller by gain improve increase reduce reduction
    speedup margin gap difference factor downsampling upsampling compression than

# Words by which a claim can give the 5 of "after 5 epochs" or "every 5 epochs".
- id: timing
  words: >
    after every each per at from until once when then first before interval period frequency start delay patience decay
    drop milestone schedule warmup within in update

# Words which show that "after 5 epochs" is the end of the run.
- id: ending
  words: evaluate report stop terminate converge finish

# A claim that takes one side fails if its passages take only another.
- id: size
  sides: [tiny, small, medium, base, large big, huge, xl, xxl]
- id: half
  sides: [encoder, decoder]
- id: player
  sides: [generator, discriminator]
- id: agent
  sides: [actor, critic]
- id: pupil
  sides: [teacher, student]
- id: phase
  sides: [pretraining pretrain pretrained, finetuning finetune finetuned]
- id: split
  sides: [validation dev development, test]
- id: attention_input
  sides: [query queries, key]
- id: change
  sides:
    - increase raise grow rise
    - decrease reduce reduction decay shrink anneal lower
- id: order
  sides: [before precede, after follow]
- id: end
  sides: [first, last]
- id: ordinal
  sides: [second, third, fourth, fifth, sixth]
- id: bound
  sides: [least, most]
- id: extreme
  sides: [maximum maximize max, minimum minimize min]
- id: amount
  sides: [more higher larger greater bigger longer, less fewer lower smaller shorter]
- id: quality
  sides: [better improve outperform, worse degrade hurt underperform]
- id: speed
  sides: [faster, slower]
- id: product
  sides: [multiply multiplied, divide]
- id: sum
  sides: [add, subtract]
- id: axis
  sides: [row, column]
- id: direction
  sides: [forward, backward]
- id: sign
  sides: [positive, negative]
- id: training
  sides: [frozen freeze, trainable learnable]
- id: distribution
  sides: [gaussian normal, uniform]
- id: curve
  sides: [linear, cosine, exponential]
- id: duration
  sides: [epoch, step iteration update]
- id: clock
  sides: [second, minute, hour, day, week]
- id: rank
  sides: [first, second]
- id: variation
  sides: [static, dynamic dynamically]
- id: effect
  sides: [improve, unchanged]

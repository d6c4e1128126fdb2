- id: convolution
  name: Convolutional networks
  aliases: [convolution, convolutional layer, convolutional network, convolutional neural network, conv
      layer, CNN, ConvNet]
  rests_on: [mlp]
  problem_before: >-
    A dense layer on an image needs a weight for every pixel, and learns each pattern afresh at each position.
  what_it_does: Slides small learned filters across the input.
  first_principles: >-
    Nearby values are related, and a pattern means the same wherever it appears. So a small filter can
    be reused everywhere, and stacked layers see ever larger regions.
  in_practice: >-
    `nn.Conv2d` takes (batch, channels, height, width). With size $n$, kernel $k$, padding $p$ and stride
    $s$, the output size is $\lfloor (n + 2p - k)/s \rfloor + 1$.
  pitfalls:
    - PyTorch pads nothing by default.
    - >-
      TensorFlow's "same" padding can be lopsided at stride 2, so ported weights give shifted features.

- id: pooling
  name: Pooling
  aliases: [max pooling, maxpool, maxpooling, average pooling, pooling layer]
  problem_before: Feature maps are large, and the exact position of a feature often does not matter.
  what_it_does: Replaces each window of values by its maximum or its mean.
  first_principles: >-
    Asking whether a feature is anywhere in a region gives an answer that survives small shifts.
  in_practice: >-
    `nn.MaxPool2d` shrinks a map. Global average pooling, `x.mean((2, 3))`, gives one vector for any input
    size.
  pitfalls:
    - Libraries round the output size differently. See `ceil_mode`.

- id: residual-connection
  name: Residual connections
  aliases: [residual connection, skip connection, shortcut connection, residual block, residual network,
    identity shortcut, ResNet]
  rests_on: [mlp]
  problem_before: Past some depth, adding plain layers makes even the training error worse.
  what_it_does: Adds a block's input to its output, so that the block learns only a correction.
  first_principles: >-
    With $y = x + f(x)$, doing nothing is easy: make $f$ zero. The sum also gives the gradient a direct
    path back to the early layers.
  in_practice: >-
    Both terms need the same shape. Where the width or the resolution changes, the shortcut usually gets
    a 1×1 convolution or a linear layer.
  pitfalls:
    - It matters whether the norm and the activation come before or after the sum.
    - In a U-Net, a "skip connection" usually concatenates features and does not add them.

- id: depthwise-convolution
  name: Depthwise and grouped convolution
  aliases: [depthwise convolution, depth wise convolution, depthwise conv, depthwise separable, grouped
      convolution]
  rests_on: [convolution]
  problem_before: A full convolution's cost grows with the product of its input and output channels.
  what_it_does: Filters each channel, or each group of channels, separately.
  first_principles: >-
    Mixing across space and mixing across channels can be done one after the other, for far less than
    doing both at once.
  in_practice: >-
    `nn.Conv2d(c, c, k, groups=c)` is depthwise. Follow it with a 1×1 convolution to mix the channels.
  pitfalls:
    - Fewer operations do not always mean less time, because memory traffic can dominate.

- id: dilated-convolution
  name: Dilated convolution
  aliases: [dilated convolution, atrous convolution, dilation rate, dilation factor]
  rests_on: [convolution]
  problem_before: Seeing a wide context takes many layers or a loss of resolution.
  what_it_does: Spaces a filter's taps apart.
  first_principles: >-
    The same few weights cover a wider span. Doubling the spacing at each layer makes the span grow exponentially
    with depth.
  in_practice: >-
    A kernel $k$ with dilation $d$ spans $d(k-1) + 1$ inputs. For odd $k$, padding $d(k-1)/2$ keeps the
    length.
  pitfalls:
    - A causal model must put all its padding on the left.

- id: squeeze-excitation
  name: Squeeze-and-excitation
  aliases: [squeeze and excitation, squeeze excitation, SE block]
  rests_on: [convolution, pooling]
  problem_before: >-
    A convolution sees only a local window, so it cannot weigh channels by the whole input.
  what_it_does: Rescales each channel by a gate computed from the averages of all channels.
  first_principles: >-
    A summary of the whole input says which kinds of feature matter this time, and the gates turn those
    up and the others down.
  in_practice: >-
    Average over positions, apply a narrow two-layer network and a sigmoid, and multiply. In a residual
    block it goes before the sum.
  pitfalls:
    - Leave padded positions out of the average.

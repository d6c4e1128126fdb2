- id: layer-norm
  title: Layer normalisation
  aliases: [layer normalization, layer norm, layernorm]
  code: |
    import torch
    from torch import nn


    class LayerNorm(nn.Module):
        def __init__(self, width, eps=1e-5):
            super().__init__()
            self.weight = nn.Parameter(torch.ones(width))
            self.bias = nn.Parameter(torch.zeros(width))
            self.eps = eps

        def forward(self, x):  # (..., width)
            mean = x.mean(-1, keepdim=True)
            variance = x.var(-1, keepdim=True, correction=0)
            return (x - mean) / torch.sqrt(variance + self.eps) * self.weight + self.bias

- id: rms-norm
  title: RMS normalisation
  aliases: [RMSNorm, RMS norm, RMS normalization]
  code: |
    import torch
    from torch import nn


    class RMSNorm(nn.Module):
        def __init__(self, width, eps=1e-6):
            super().__init__()
            self.weight = nn.Parameter(torch.ones(width))
            self.eps = eps

        def forward(self, x):  # (..., width)
            scale = torch.rsqrt(x.float().square().mean(-1, keepdim=True) + self.eps)
            return (x * scale).to(x.dtype) * self.weight

- id: batch-norm
  title: Batch normalisation
  aliases: [batch normalization, batch norm, batchnorm, BN]
  code: |
    import torch
    from torch import nn


    class BatchNorm2d(nn.Module):
        def __init__(self, channels, eps=1e-5, momentum=0.1):
            super().__init__()
            self.weight = nn.Parameter(torch.ones(channels, 1, 1))
            self.bias = nn.Parameter(torch.zeros(channels, 1, 1))
            self.register_buffer("running_mean", torch.zeros(channels))
            self.register_buffer("running_var", torch.ones(channels))
            self.eps, self.momentum = eps, momentum

        def forward(self, x):  # (batch, channels, height, width)
            mean, variance = self.running_mean, self.running_var
            if self.training:
                mean, variance = x.mean((0, 2, 3)), x.var((0, 2, 3), correction=0)
                with torch.no_grad():  # the stored variance is the unbiased one
                    self.running_mean.lerp_(mean, self.momentum)
                    self.running_var.lerp_(x.var((0, 2, 3)), self.momentum)
            x = (x - mean[:, None, None]) / torch.sqrt(variance[:, None, None] + self.eps)
            return x * self.weight + self.bias

- id: dropout
  title: Dropout
  aliases: [dropout]
  code: |
    import torch


    def dropout(x, p, training):  # p is the probability of dropping, below 1
        if not training:
            return x
        return x * (torch.rand_like(x) >= p) / (1 - p)

- id: stochastic-depth
  title: Stochastic depth
  aliases: [stochastic depth, drop path, droppath]
  code: |
    def drop_path(branch, p, training):  # use as x + drop_path(f(x), p, self.training)
        if not training:
            return branch
        shape = (len(branch),) + (1,) * (branch.ndim - 1)  # one draw for each example
        return branch * branch.new_empty(shape).bernoulli_(1 - p) / (1 - p)

- id: gelu
  title: GELU
  aliases: [GELU, Gaussian error linear unit]
  code: |
    import math

    import torch


    def gelu(x):
        return x * 0.5 * (1 + torch.erf(x / math.sqrt(2)))

- id: residual-block
  title: Convolutional residual block
  aliases: [ResNet, residual network, residual learning]
  code: |
    import torch
    from torch import nn


    class ResidualBlock(nn.Module):  # the basic block; ResNet-50 and deeper use a bottleneck instead
        def __init__(self, inputs, outputs, stride=1):
            super().__init__()
            self.branch = nn.Sequential(
                nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False),
                nn.BatchNorm2d(outputs),
                nn.ReLU(),
                nn.Conv2d(outputs, outputs, 3, padding=1, bias=False),
                nn.BatchNorm2d(outputs),
            )
            self.shortcut = nn.Identity()
            if stride != 1 or inputs != outputs:
                projection = nn.Conv2d(inputs, outputs, 1, stride, bias=False)
                self.shortcut = nn.Sequential(projection, nn.BatchNorm2d(outputs))

        def forward(self, x):  # (batch, inputs, height, width)
            return torch.relu(self.shortcut(x) + self.branch(x))

- id: squeeze-excitation
  title: Squeeze-and-excitation
  aliases: [squeeze and excitation, squeeze excitation, SE block]
  code: |
    import torch
    from torch import nn


    class SqueezeExcitation(nn.Module):
        def __init__(self, channels, bottleneck):
            super().__init__()
            self.reduce = nn.Linear(channels, bottleneck)
            self.expand = nn.Linear(bottleneck, channels)

        def forward(self, x):  # (batch, channels, ...) with any number of position axes
            summary = x.flatten(2).mean(-1)
            gates = torch.sigmoid(self.expand(torch.relu(self.reduce(summary))))
            return x * gates.reshape(gates.shape + (1,) * (x.ndim - 2))

- id: lstm-cell
  title: LSTM cell, without peepholes
  aliases: [LSTM, long short term memory, BLSTM, BiLSTM]
  code: |
    from torch import nn


    class LSTMCell(nn.Module):
        def __init__(self, inputs, width):
            super().__init__()
            self.from_input = nn.Linear(inputs, 4 * width)
            self.from_state = nn.Linear(width, 4 * width)

        def forward(self, x, h, c):  # (batch, inputs), (batch, width), (batch, width)
            i, f, g, o = (self.from_input(x) + self.from_state(h)).chunk(4, dim=-1)
            c = f.sigmoid() * c + i.sigmoid() * g.tanh()
            return o.sigmoid() * c.tanh(), c

- id: gru-cell
  title: GRU cell, as PyTorch defines it
  aliases: [GRU, gated recurrent unit]
  code: |
    from torch import nn


    class GRUCell(nn.Module):
        def __init__(self, inputs, width):
            super().__init__()
            self.from_input = nn.Linear(inputs, 3 * width)
            self.from_state = nn.Linear(width, 3 * width)

        def forward(self, x, h):  # (batch, inputs), (batch, width)
            xr, xz, xn = self.from_input(x).chunk(3, dim=-1)
            hr, hz, hn = self.from_state(h).chunk(3, dim=-1)
            reset, update = (xr + hr).sigmoid(), (xz + hz).sigmoid()
            return (1 - update) * (xn + reset * hn).tanh() + update * h

- id: graph-convolution
  title: Graph convolution
  aliases: [graph convolution, graph convolutional network, GCN]
  code: |
    import torch


    def normalise_adjacency(adjacency):  # (nodes, nodes), symmetric, with no self-loops
        looped = adjacency + torch.eye(len(adjacency), device=adjacency.device)
        scale = looped.sum(1).rsqrt()
        return scale[:, None] * looped * scale[None, :]


    def graph_convolution(normalised, x, weight):  # x: (nodes, inputs), weight: (inputs, outputs)
        return normalised @ (x @ weight)  # the activation comes after this

- id: factorisation-machine
  title: Pairwise term of a factorisation machine
  aliases: [factorization machine, DeepFM]
  code: |
    def pairwise_interactions(embeddings):  # (batch, fields, width) -> (batch,)
        square_of_sum = embeddings.sum(1).square()
        sum_of_squares = embeddings.square().sum(1)
        return 0.5 * (square_of_sum - sum_of_squares).sum(-1)

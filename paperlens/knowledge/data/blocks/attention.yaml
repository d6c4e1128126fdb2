- id: scaled-dot-product-attention
  title: Scaled dot-product attention
  aliases: [dot product attention, attention matrix]
  code: |
    import math

    import torch


    def attention(q, k, v, allowed=None):  # (..., length, width); allowed: True where a query may look
        scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])  # (..., queries, keys)
        if allowed is not None:
            scores = scores.masked_fill(~allowed, -torch.inf)
        return scores.softmax(-1) @ v

- id: multi-head-attention
  title: Multi-head self-attention
  aliases: [multi head attention, multihead attention, multi headed attention,
    multi head self attention, multi headed self attention]
  code: |
    import torch.nn.functional as F
    from torch import nn


    class MultiHeadSelfAttention(nn.Module):
        def __init__(self, width, heads):
            super().__init__()
            self.heads = heads
            self.qkv = nn.Linear(width, 3 * width)
            self.out = nn.Linear(width, width)

        def forward(self, x, causal=False):  # (batch, length, width)
            qkv = self.qkv(x).unflatten(-1, (3, self.heads, -1))
            q, k, v = qkv.permute(2, 0, 3, 1, 4)  # each (batch, heads, length, width / heads)
            mixed = F.scaled_dot_product_attention(q, k, v, is_causal=causal)
            return self.out(mixed.transpose(1, 2).flatten(2))

- id: transformer-block
  title: Transformer block
  aliases: [transformer block, transformer layer, transformer encoder, transformer architecture]
  code: |
    from torch import nn


    class TransformerBlock(nn.Module):
        def __init__(self, width, heads, hidden, pre_norm):  # dropout is left out
            super().__init__()
            self.attention = nn.MultiheadAttention(width, heads, batch_first=True)
            # GELU is the usual choice today. The first Transformer has ReLU, and is post-norm.
            self.mlp = nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))
            self.norm1, self.norm2 = nn.LayerNorm(width), nn.LayerNorm(width)
            self.pre_norm = pre_norm

        def attend(self, x, blocked):  # blocked: (length, length), True where a query may not look
            return self.attention(x, x, x, attn_mask=blocked, need_weights=False)[0]

        def forward(self, x, blocked=None):  # (batch, length, width)
            if self.pre_norm:
                x = x + self.attend(self.norm1(x), blocked)
                return x + self.mlp(self.norm2(x))
            x = self.norm1(x + self.attend(x, blocked))
            return self.norm2(x + self.mlp(x))

- id: sinusoidal-positions
  title: Sinusoidal positional encoding
  aliases: [sinusoidal position, sinusoidal positional, sinusoidal encoding, sinusoidal embedding]
  code: |
    import torch


    def sinusoidal_positions(length, width):  # -> (length, width); width is even
        frequencies = 10000 ** (-torch.arange(0, width, 2) / width)
        angles = torch.arange(length)[:, None] * frequencies
        return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)

- id: rotary-embedding
  title: Rotary position embedding
  aliases: [rotary position embedding, rotary positional embedding, rotary embedding, RoPE]
  code: |
    import torch


    def rotate(x, base=10000):  # queries or keys: (..., length, width); pairs are neighbours
        length, width = x.shape[-2:]
        frequencies = base ** (-torch.arange(0, width, 2, device=x.device) / width)
        angles = torch.arange(length, device=x.device)[:, None] * frequencies
        cos, sin, a, b = angles.cos(), angles.sin(), x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], dim=-1).flatten(-2).to(x.dtype)

- id: patch-embedding
  title: Patch embedding
  aliases: [patch embedding, patchify]
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, channels, width, patch):
            super().__init__()
            self.project = nn.Conv2d(channels, width, kernel_size=patch, stride=patch)

        def forward(self, images):  # (batch, channels, rows, columns) -> (batch, patches, width)
            return self.project(images).flatten(2).transpose(1, 2)

"""Runs every building block, against PyTorch's own version where there is one."""

import math
from types import SimpleNamespace

import pytest

from paperlens.knowledge.background import load_background

torch = pytest.importorskip("torch", reason="the blocks are PyTorch code")
nn, F = torch.nn, torch.nn.functional
same = torch.testing.assert_close
BLOCKS = load_background().blocks
CHECKS = {}


def checks(block_id):
    return lambda check: CHECKS.setdefault(block_id, check)


@pytest.mark.parametrize("block_id", BLOCKS)
def test_a_block_does_what_its_title_says(block_id):
    names = {}
    exec(BLOCKS[block_id].code, names)
    torch.manual_seed(0)
    CHECKS[block_id](SimpleNamespace(**names))


def with_random_weights(module):
    for parameter in module.parameters():
        nn.init.normal_(parameter, std=0.5)
    return module


def copy_weights(source, target):
    for given, taken in zip(source, target, strict=True):
        taken.data = given.data.reshape(taken.shape).clone()


def agrees(ours, theirs, *inputs):
    copy_weights(with_random_weights(theirs).parameters(), ours.parameters())
    same(ours(*inputs), theirs(*inputs))


@checks("layer-norm")
def _(block):
    agrees(block.LayerNorm(6), nn.LayerNorm(6), torch.randn(2, 3, 6))


@checks("rms-norm")
def _(block):
    agrees(block.RMSNorm(6), nn.RMSNorm(6, eps=1e-6), torch.randn(2, 3, 6))


@checks("batch-norm")
def _(block):
    ours, theirs = block.BatchNorm2d(3), nn.BatchNorm2d(3)
    agrees(ours, theirs, 2 * torch.randn(4, 3, 2, 2) + 1)
    agrees(ours.eval(), theirs.eval(), torch.randn(4, 3, 2, 2))


@checks("dropout")
def _(block):
    x = torch.ones(20_000)
    dropped = block.dropout(x, 0.2, training=True)
    same(dropped.unique(), F.dropout(x, 0.2).unique())
    assert dropped.mean().item() == pytest.approx(1, abs=0.02)
    same(block.dropout(x, 0.2, training=False), x)


@checks("stochastic-depth")
def _(block):
    x = torch.ones(10_000, 2, 2)
    dropped = block.drop_path(x, 0.2, training=True).flatten(1)
    assert dropped.unique(dim=0).tolist() == [[0.0] * 4, [1.25] * 4]
    assert dropped.mean().item() == pytest.approx(1, abs=0.02)
    same(block.drop_path(x, 0.2, training=False), x)


@checks("gelu")
def _(block):
    x = torch.linspace(-4, 4, 50)
    same(block.gelu(x), F.gelu(x))


@checks("residual-block")
def _(block):
    x, silent = torch.randn(2, 3, 8, 8), block.ResidualBlock(3, 3)
    nn.init.zeros_(silent.branch[-1].weight)
    same(silent(x), x.relu())
    assert block.ResidualBlock(3, 5, stride=2)(x).shape == (2, 5, 4, 4)


@checks("squeeze-excitation")
def _(block):
    x, layer = torch.rand(2, 4, 3, 3) + 1, block.SqueezeExcitation(4, 2)
    gates = layer.expand(layer.reduce(F.adaptive_avg_pool2d(x, 1).flatten(1)).relu()).sigmoid()
    same(layer(x), torch.einsum("bchw,bc->bchw", x, gates))


def cell_like(ours, theirs):
    copy_weights([theirs.weight_ih, theirs.bias_ih, theirs.weight_hh, theirs.bias_hh], ours.parameters())
    return ours


@checks("lstm-cell")
def _(block):
    theirs, x, h, c = nn.LSTMCell(3, 4), torch.randn(2, 3), torch.randn(2, 4), torch.randn(2, 4)
    same(cell_like(block.LSTMCell(3, 4), theirs)(x, h, c), theirs(x, (h, c)))


@checks("gru-cell")
def _(block):
    theirs, x, h = nn.GRUCell(3, 4), torch.randn(2, 3), torch.randn(2, 4)
    same(cell_like(block.GRUCell(3, 4), theirs)(x, h), theirs(x, h))


@checks("graph-convolution")
def _(block):
    path = torch.tensor([[0.0, 1, 0], [1, 0, 1], [0, 1, 0]])
    edge = 1 / math.sqrt(2 * 3)
    expected = torch.tensor([[1 / 2, edge, 0], [edge, 1 / 3, edge], [0, edge, 1 / 2]])
    same(
        block.graph_convolution(block.normalise_adjacency(path), torch.eye(3), 2 * torch.eye(3)), 2 * expected
    )


@checks("factorisation-machine")
def _(block):
    fields = torch.randn(2, 4, 3)
    same(block.pairwise_interactions(fields), (fields @ fields.mT).triu(1).sum((1, 2)))


@checks("scaled-dot-product-attention")
def _(block):
    (q, k, v), allowed = torch.randn(3, 2, 5, 4), torch.ones(5, 5).tril().bool()
    same(block.attention(q, k, v, allowed), F.scaled_dot_product_attention(q, k, v, allowed))


@checks("multi-head-attention")
def _(block):
    x, future = torch.randn(2, 5, 8), torch.ones(5, 5).triu(1).bool()
    ours, theirs = block.MultiHeadSelfAttention(8, 2), nn.MultiheadAttention(8, 2, batch_first=True)
    copy_weights(with_random_weights(theirs).parameters(), ours.parameters())
    same(ours(x, causal=True), theirs(x, x, x, attn_mask=future)[0])


@checks("transformer-block")
def _(block):
    for pre_norm in (False, True):
        theirs = nn.TransformerEncoderLayer(8, 2, 16, 0, "gelu", batch_first=True, norm_first=pre_norm)
        future = torch.ones(5, 5).triu(1).bool()
        agrees(block.TransformerBlock(8, 2, 16, pre_norm), theirs, torch.randn(2, 5, 8), future)


@checks("sinusoidal-positions")
def _(block):
    expected = [math.sin(3), math.cos(3), math.sin(0.03), math.cos(0.03)]
    same(block.sinusoidal_positions(5, 4)[3], torch.tensor(expected))


@checks("rotary-embedding")
def _(block):
    x = torch.randn(5, 4)
    angles = torch.arange(5.0)[:, None] * torch.tensor([1, 0.01])
    turned = torch.view_as_complex(x.reshape(5, 2, 2)) * torch.polar(torch.ones(5, 2), angles)
    same(block.rotate(x), torch.view_as_real(turned).flatten(1))


@checks("patch-embedding")
def _(block):
    images, layer = torch.randn(2, 3, 4, 6), block.PatchEmbedding(3, 5, patch=2)
    patches = F.unfold(images, 2, stride=2).mT
    same(layer(images), F.linear(patches, layer.project.weight.flatten(1), layer.project.bias))


def steps_like(step, optimiser, **settings):
    theirs = nn.Parameter(torch.randn(5))
    ours, reference = nn.Parameter(theirs.data.clone()), optimiser([theirs], **settings)
    for number in range(1, 6):
        ours.grad = torch.randn(5)
        theirs.grad = ours.grad.clone()
        step(ours, number)
        reference.step()
    same(ours, theirs)


@checks("sgd-momentum")
def _(block):
    velocity, settings = torch.zeros(5), {"lr": 0.1, "momentum": 0.8, "weight_decay": 0.1}
    steps_like(lambda weight, _: block.sgd_step(weight, velocity, **settings), torch.optim.SGD, **settings)


@checks("adam")
def _(block):
    m, v = torch.zeros(2, 5)

    def step(weight, number):
        block.adam_step(weight, m, v, number, lr=0.1, decoupled_decay=0.2)

    steps_like(step, torch.optim.AdamW, lr=0.1, weight_decay=0.2)


@checks("warmup-cosine")
def _(block):
    factors = [block.warmup_cosine(step, warmup=4, total=10) for step in (0, 3, 4, 6, 10, 12)]
    assert factors == pytest.approx([0.25, 1, 1, 0.75, 0, 0])


@checks("warmup-linear")
def _(block):
    factors = [block.warmup_linear(step, warmup=4, total=10) for step in (0, 3, 4, 7, 10, 12)]
    assert factors == pytest.approx([0.25, 1, 1, 0.5, 0, 0])


@checks("gradient-clipping")
def _(block):
    for limit in (0.5, 100):
        ours, theirs = ([nn.Parameter(torch.zeros(3)) for _ in range(2)] for _ in range(2))
        for mine, other in zip(ours, theirs, strict=True):
            mine.grad = torch.randn(3)
            other.grad = mine.grad.clone()
        block.clip_gradients(ours, limit)
        nn.utils.clip_grad_norm_(theirs, limit)
        same([p.grad for p in ours], [p.grad for p in theirs])


@checks("label-smoothing")
def _(block):
    logits, targets = torch.randn(3, 5), torch.tensor([0, 4, 2])
    same(
        block.smoothed_cross_entropy(logits, targets, 0.2),
        F.cross_entropy(logits, targets, label_smoothing=0.2),
    )


@checks("mixup")
def _(block):
    x = torch.randn(6, 3)
    mixed, targets = block.mixup(x, torch.eye(6), alpha=2.0)
    same(mixed, targets @ x)
    assert not torch.equal(mixed, x)


@checks("info-nce")
def _(block):
    loss = block.info_nce(3 * torch.eye(3), 2 * torch.eye(3), temperature=0.5)
    assert loss.item() == pytest.approx(-math.log(math.e**2 / (math.e**2 + 2)), abs=1e-6)


@checks("gaussian-latent")
def _(block):
    mean, spread, normal = torch.full((5000, 2), 3.0), torch.full((5000, 2), 0.5), torch.distributions.Normal
    z, kl = block.sample_latent(mean, 2 * spread.log())
    assert (z.mean().item(), z.std().item()) == pytest.approx((3, 0.5), abs=0.02)
    same(kl, torch.distributions.kl_divergence(normal(mean, spread), normal(0, 1)).sum(-1))


@checks("straight-through")
def _(block):
    z, codebook = torch.tensor([[0.9, 0.1]], requires_grad=True), torch.eye(2, requires_grad=True)
    passed, nearest = block.quantise(z, codebook)
    passed.sum().backward()
    same([passed, nearest, z.grad], [codebook[:1], codebook[:1], torch.ones(1, 2)])
    assert codebook.grad is None


@checks("diffusion-loss")
def _(block):
    clean, alpha_bar = torch.randn(8, 3), torch.tensor([0.9, 0.72])

    def oracle(noisy, t):
        return (noisy - alpha_bar[t, None].sqrt() * clean) / (1 - alpha_bar[t, None]).sqrt()

    assert block.diffusion_loss(oracle, clean, torch.tensor([0.1, 0.2])).item() == pytest.approx(0, abs=1e-9)


@checks("gae")
def _(block):
    terminal, ended = torch.tensor([False, False, True, False]), torch.tensor([False, True, True, False])
    ones = torch.ones(4)
    result = block.advantages(ones, 0.5 * ones, 2 * ones, terminal, ended, gamma=0.5, lam=0.5)
    same(result, torch.tensor([1.5 + 0.25 * 1.5, 1.5, 0.5, 1.5]))


@checks("clipped-policy-loss")
def _(block):
    ratio, advantage = torch.tensor([2, 2, 0.5, 0.5]), torch.tensor([1.0, -1, 1, -1])
    loss = block.clipped_policy_loss(ratio.log(), torch.zeros(4), advantage, clip=0.2)
    assert loss.item() == pytest.approx(-(1.2 - 2 + 0.5 - 0.8) / 4)


@checks("q-target")
def _(block):
    rewards, terminal, next_q = torch.ones(2), torch.tensor([False, True]), torch.tensor([[2.0, 4], [2, 4]])
    assert block.q_target(rewards, terminal, next_q, 0.5).tolist() == [3, 1]
    assert block.q_target(rewards, terminal, next_q, 0.5, next_q_online=-next_q).tolist() == [2, 1]

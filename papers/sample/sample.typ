// The source of sample.pdf. `make sample` compiles it.
#set document(title: "Gated Residual Mixing for Small Text Classifiers", date: none)
#set page(paper: "us-letter", margin: (x: 0.85in, y: 0.9in), columns: 2, numbering: "1")
#set text(font: "New Computer Modern", size: 10pt)
#set par(justify: true, first-line-indent: 1em, spacing: 0.65em)
#set heading(numbering: "1.1")
#show heading: set block(above: 1.4em, below: 0.9em)
#show heading.where(level: 1): set text(size: 12pt)
#show heading.where(level: 2): set text(size: 10.5pt)
#set math.equation(numbering: "(1)")
#show math.equation.where(block: true): set block(spacing: 1.1em)
#show figure: set block(spacing: 1.4em)
#show figure.caption: set text(size: 9pt)
#show figure.where(kind: table): set figure.caption(position: top)
#set table(stroke: none, inset: (x: 6pt, y: 3pt))

#place(top + center, float: true, scope: "parent", clearance: 2em)[
  #text(size: 17pt, weight: "bold")[Gated Residual Mixing for Small Text Classifiers]
  #v(0.8em)
  #text(size: 12pt)[PaperLens Maintainers]
  #v(0.4em)
  #text(size: 9pt, style: "italic")[A sample paper, written to show what a guide looks like. It claims no results.]
]

#heading(numbering: none)[Abstract]

A residual block always adds its whole update to its input, whether or not a token needs it.
We propose Gated Residual Mixing (GRM), a Transformer encoder block in which a learned gate decides, for each token, how much of the update to keep.
A penalty on the gates encourages tokens to skip blocks.
We describe the block, its loss and two training setups.
This is a sample: the method has not been evaluated, and some details are left out, as they are in real papers.

= Introduction

The Transformer [1] stacks identical blocks, and wraps each sublayer in a residual connection [2].
However, every token receives the same amount of processing, although many tokens in a short text carry little information about its class.

We present a block that scales its update by a gate between zero and one.
Our main contribution is a training objective that keeps the gates small without closing them at the start of training.
The block needs no new kernels, and adds only one vector and one scalar to the parameters of a standard block.

= Method

== Token embedding

A text is a sequence of $T$ tokens.
Each token is mapped to a vector of size $d$ by an embedding table, and a learned position embedding is added to it.
We tokenize the text following [5].

== Gated mixing block

@block shows the block.
It first applies layer normalization [3] to its input, then multi-head self-attention, then a feed-forward network (FFN) with a GELU activation:
$ u = "FFN"("Attention"("LayerNorm"(x))), $
where $x$ is the input of the block and $u$ is the proposed update.
The gate is computed from the input of the block instead of the normalized input:
$ g = sigma((w^top x + b) slash tau), $
where $w$ is a learned vector, $b$ is a learned scalar, and $sigma$ denotes the logistic function.
The output of the block is
$ y = x + g dot u. $
We apply dropout to the update before it is multiplied by the gate.
The bias $b$ is initialized to 2, so that every gate starts nearly open.#footnote[The gate parameters are excluded from weight decay.]

#let node(x, y, label, fill) = place(dx: x, dy: y, rect(width: 52pt, height: 20pt, radius: 3pt, fill: fill, stroke: 0.6pt, inset: 0pt, align(center + horizon, text(size: 8pt, label))))
#let wire(..points) = {
  let (first, ..rest) = points.pos()
  let (x, y) = rest.last()
  place(curve(stroke: 0.6pt, curve.move(first), ..rest.map(curve.line)))
  place(polygon(fill: black, (x, y), (x - 4pt, y - 2pt), (x - 4pt, y + 2pt)))
}
#figure(
  box(width: 226pt, height: 100pt, align(left, {
    node(18pt, 2pt, [LayerNorm], rgb("#e8eef9"))
    node(84pt, 2pt, [Attention], rgb("#e8eef9"))
    node(150pt, 2pt, [FFN], rgb("#e8eef9"))
    node(18pt, 40pt, [Gate], rgb("#fdf0d9"))
    node(150pt, 40pt, [Multiply], rgb("#fdf0d9"))
    node(150pt, 78pt, [Add], rgb("#e6f4e6"))
    wire((8pt, 88pt), (8pt, 12pt), (18pt, 12pt))
    wire((8pt, 50pt), (18pt, 50pt))
    wire((70pt, 12pt), (84pt, 12pt))
    wire((136pt, 12pt), (150pt, 12pt))
    wire((70pt, 53pt), (150pt, 53pt))
    wire((176pt, 22pt), (176pt, 31pt), (140pt, 31pt), (140pt, 46pt), (150pt, 46pt))
    wire((176pt, 60pt), (176pt, 69pt), (140pt, 69pt), (140pt, 83pt), (150pt, 83pt))
    wire((0pt, 88pt), (150pt, 88pt))
    wire((202pt, 88pt), (224pt, 88pt))
  })),
  kind: image,
  caption: [The architecture of the gated mixing block. The gate scales the update before it is added to the input.],
) <block>

== Classifier and loss

The outputs of the last block of Section 2.2 are averaged over the tokens, and a linear layer maps the average to class scores.
We minimize the cross-entropy loss plus a penalty on the gates:
$ L = L_"CE" + lambda macron(g), $
where $L_"CE"$ is the cross-entropy loss, $macron(g)$ is the mean gate value, and $lambda$ is the penalty weight.
The penalty is applied only after the warmup has ended.
Algorithm 1 gives one training step.

#block(breakable: false, above: 1.4em, below: 1.4em, width: 100%, stroke: (y: 0.8pt), inset: (y: 4pt))[
  #set par(first-line-indent: 0pt, justify: false)
  *Algorithm 1* One training step of GRM
  #line(length: 100%, stroke: 0.4pt)
  *Input:* a batch of texts and their labels \
  1: embed the tokens to get $x$ \
  2: *for* each block *do* \
  3: #h(1em) compute $u$ and $g$ by Eq. (1) and Eq. (2) \
  4: #h(1em) replace $x$ by $x + g dot u$ \
  5: *end for* \
  6: compute the loss $L$ by Eq. (4) \
  7: update the parameters with the gradient of $L$
]

= Experimental setup

*Tasks.* We define two experiments.
The Reviews task labels a product review as positive or negative, and the Topics task assigns a news item to one of ten topics.
Accuracy is to be measured on a held-out test split.

*Model.* The encoder has 4 layers, a hidden size of 256 and 4 attention heads.
The feed-forward network has an inner dimension of 1024.
We use a vocabulary size of 16,000 and a maximum sequence length of 128.

*Training.* We train with AdamW [4], using $beta_1 = 0.9$ and $beta_2 = 0.98$.
The learning rate is warmed up for 500 steps, and then follows a cosine decay schedule.
We use a dropout rate of 0.1.
We do not use label smoothing.
@settings lists the settings that differ between the two experiments.

#figure(
  table(
    columns: 3,
    align: (left, center, center),
    table.hline(stroke: 0.8pt),
    [Hyperparameter], [Reviews], [Topics],
    table.hline(stroke: 0.4pt),
    [Learning rate], [$3 times 10^(-4)$], [$1 times 10^(-4)$],
    [Batch size], [32], [64],
    [Epochs], [10], [20],
    [Penalty weight $lambda$], [0.01], [0.05],
    table.hline(stroke: 0.8pt),
  ),
  caption: [Hyperparameters of the two experiments.],
) <settings>

= Conclusion

We have described a gated block and a way to train it.
Whether the gates save any computation in practice is left open.

#heading(numbering: none)[References]

#{
  set text(size: 9pt)
  set par(first-line-indent: 0pt, hanging-indent: 1.5em)
  [
    [1] A. Vaswani et al. Attention is all you need. In NeurIPS, 2017.

    [2] K. He, X. Zhang, S. Ren, and J. Sun. Deep residual learning for image recognition. In CVPR, 2016.

    [3] J. L. Ba, J. R. Kiros, and G. E. Hinton. Layer normalization. arXiv:1607.06450, 2016.

    [4] I. Loshchilov and F. Hutter. Decoupled weight decay regularization. In ICLR, 2019.

    [5] R. Sennrich, B. Haddow, and A. Birch. Neural machine translation of rare words with subword units. In ACL, 2016.
  ]
}

#counter(heading).update(0)
#set heading(numbering: "A.1")

= Further training details

Gradients are clipped to a maximum norm of 1.0.
To choose the penalty weight for a new task, we suggest a search over $lambda in {0.001, 0.01, 0.05}$.
The checkpoint with the lowest validation loss is kept for evaluation.

# What a good model would answer for papers/sample/sample.pdf, one entry for each stage.
# A passage is named by a phrase from it, and a table's column by its heading.
figures:
  figures:
    - element: figure-1
      points:
        - {text: "The input takes three paths: through LayerNorm, Attention and FFN; into the gate; and straight to the addition.", label: inferred, cites: [architecture of the gated mixing block], why: three arrows leave the line on the left}
        - {text: "The gate branches off before LayerNorm, so it sees the raw input.", label: inferred, cites: [gate is computed from the input], why: its arrow starts left of the LayerNorm box}
        - {text: "There is one addition, so attention has no residual connection of its own, unlike in a standard block.", label: inferred, cites: [architecture of the gated mixing block], why: only one box is labelled Add}
  equations:
    - element: equation-1
      latex: 'u = \mathrm{FFN}(\mathrm{Attention}(\mathrm{LayerNorm}(x)))'
      purpose:
        - {text: "The block applies layer normalization, then multi-head self-attention, then a feed-forward network.", label: stated, cites: [first applies layer normalization]}
      symbols:
        - {symbol: x, text: "$x$ is the input of the block.", label: stated, cites: [is the proposed update], shape: '$T \times d$'}
        - {symbol: u, text: "$u$ is the proposed update.", label: stated, cites: [is the proposed update], shape: '$T \times d$'}
    - element: equation-2
      latex: 'g = \sigma((w^\top x + b) / \tau)'
      purpose:
        - {text: "The gate turns each token's vector into one number between zero and one.", label: inferred, cites: [denotes the logistic function], why: a dot product goes through the logistic function}
      symbols:
        - {symbol: w, text: "$w$ is a learned vector.", label: stated, cites: [denotes the logistic function], shape: $d$}
        - {symbol: b, text: "$b$ is a learned scalar.", label: stated, cites: [denotes the logistic function], shape: scalar}
        - {symbol: '\sigma', text: '$\sigma$ is the logistic function.', label: stated, cites: [denotes the logistic function]}
        - {symbol: '\tau', text: '$\tau$ acts as a temperature.', label: inferred, cites: [denotes the logistic function], why: it divides the logit and is never defined, shape: scalar}
    - element: equation-3
      latex: 'y = x + g \cdot u'
      implement_latex: 'y = x + g \cdot \mathrm{Dropout}(u)'
      purpose:
        - {text: "The gate scales the update before it is added to the input.", label: stated, cites: [gate scales the update]}
      remarks:
        - {text: "Dropout is applied to the update before it is multiplied by the gate.", label: stated, cites: [apply dropout to the update]}
    - element: equation-4
      latex: 'L = L_{\mathrm{CE}} + \lambda \bar{g}'
      implement_latex: 'L = L_{\mathrm{CE}} + [t \ge t_{\mathrm{warmup}}] \, \lambda \bar{g}'
      purpose:
        - {text: "Training minimizes the cross-entropy loss plus a penalty on the gates.", label: stated, cites: [minimize the cross-entropy loss]}
      symbols:
        - {symbol: '\lambda', text: '$\lambda$ is the penalty weight.', label: stated, cites: [is the mean gate value], shape: scalar}
      remarks:
        - {text: "The penalty is applied only after the warmup has ended.", label: stated, cites: [only after the warmup]}
  table_rows:
    - {passage: Learning rate.*Reviews, key: learning_rate, name: Learning rate}
    - {passage: Batch size.*Reviews, key: batch_size, name: Batch size}
    - {passage: Epochs.*Reviews, key: epochs, name: Epochs}
    - {passage: Penalty weight.*Reviews, key: penalty_weight, name: Penalty weight λ}
  table_columns:
    - {table: table-1, column: Reviews, experiment: Reviews}
    - {table: table-1, column: Topics, experiment: Topics}

comprehension:
  task:
    - {text: "The model reads a short text and gives it a class.", label: inferred, cites: [labels a product review], why: both tasks classify texts}
  problem:
    - {text: "A residual block always adds its whole update, whether or not a token needs it.", label: stated, cites: [always adds its whole update]}
  method:
    - {text: "In Gated Residual Mixing (GRM), a learned gate decides how much of the update each token keeps.", label: stated, cites: [We propose Gated Residual Mixing]}
    - {text: "A penalty on the gates encourages tokens to skip blocks.", label: stated, cites: [encourages tokens to skip]}
    - {text: "The bias $b$ starts at 2, so every gate starts nearly open.", label: stated, cites: [starts nearly open]}
  novelty:
    - {text: "The training objective keeps the gates small without closing them at the start of training.", label: stated, cites: [main contribution]}
  components:
    - {id: model, name: Classifier, depends_on: [token-embedding, encoder-layer]}
    - {id: token-embedding, name: Token embedding}
    - {id: encoder-layer, name: Gated mixing block, depends_on: [gating], elements: [figure-1, equation-1, equation-3]}
    - {id: gating, name: Gate, elements: [equation-2]}
    - {id: loss, name: Loss, depends_on: [model], elements: [equation-4, algorithm-1]}
  runs:
    - id: reviews
      name: Reviews
      cites: [labels a product review]
      score: [{text: Accuracy is to be measured on a held-out test split., label: stated, cites: [held-out test split]}]
    - {id: topics, name: Topics, cites: [Learning rate.*Reviews]}
  settings:
    - {key: num_layers, name: Layers, value: "4", runs: [all], role: main, cites: [encoder has 4 layers]}
    - {key: hidden_size, name: Hidden size, value: "256", runs: [all], role: main, cites: [encoder has 4 layers]}
    - {key: num_heads, name: Attention heads, value: "4", runs: [all], role: main, cites: [encoder has 4 layers]}
    - {key: ffn_size, name: Feed-forward size, value: "1024", runs: [all], role: main, cites: [inner dimension of]}
    - {key: vocab_size, name: Vocabulary size, value: "16,000", runs: [all], role: main, cites: [vocabulary size of]}
    - {key: sequence_length, name: Sequence length, value: "128", runs: [all], role: main, cites: [vocabulary size of]}
    - {key: optimizer, name: Optimiser, value: AdamW, runs: [all], role: main, cites: [train with AdamW]}
    - {key: adam_beta1, name: Adam β1, value: "0.9", runs: [all], role: main, cites: [train with AdamW]}
    - {key: adam_beta2, name: Adam β2, value: "0.98", runs: [all], role: main, cites: [train with AdamW]}
    - {key: warmup, name: Warm-up steps, value: "500", runs: [all], role: main, cites: [warmed up for]}
    - {key: lr_schedule, name: Schedule, value: cosine, runs: [all], role: main, cites: [warmed up for]}
    - {key: dropout, name: Dropout, value: "0.1", runs: [all], role: main, cites: [dropout rate of]}
    - {key: gradient_clipping, name: Gradient clipping, value: "1.0", runs: [all], role: main, cites: [Gradients are clipped]}
    - {key: gate_bias, name: Initial gate bias b, value: "2", runs: [all], role: main, cites: [starts nearly open]}
  gaps:
    - {key: weight_decay, name: Weight decay, runs: [all], suggested: "0.01", why: It is PyTorch's default for AdamW.}
    - {key: temperature, name: Gate temperature τ, runs: [all], suggested: "1", why: It leaves the plain logistic function.}
  cards:
    - id: component-loss-penalty-start
      type: easy_to_misread
      question: Is the gate penalty on from the first step?
      description: Eq. (4) and Algorithm 1 add the gate penalty at every step, but a sentence in §2.3 starts it only after the warmup.
      says: [{text: The penalty is applied only after the warmup has ended., cites: [only after the warmup]}]
      impact: The penalty closes the gates before the blocks have learned anything, and closed blocks get almost no gradient.
      resolution: Set the penalty weight to zero for the first 500 steps.
      why: The sentence is explicit, and the warmup lasts 500 steps.
      label: inferred
      confidence: high
      damage: wrong output
      symptom: The mean gate falls towards zero in the first few hundred steps.
      test: At step 0 the loss equals the cross-entropy alone.
    - id: symbol-tau
      type: undefined_notation
      question: What is $\tau$ in the gate?
      description: Eq. (2) divides the gate's logit by tau ($\tau$), which is neither defined nor given a value.
      says: [{text: The bias $b$ is initialized to 2., cites: [starts nearly open]}]
      impact: With $\tau = 0.1$ the gates start saturated and barely learn.
      resolution: Treat it as a fixed temperature of 1.
      why: The gates then start at 0.88, which fits "nearly open".
      label: assumed
      confidence: medium
      damage: wrong score
      symptom: The gates stay at their first value.
      test: Print the mean gate before training; it should be near 0.88.
      setting: temperature
      value: "1"
    - id: component-loss-gate-mean
      type: ambiguous_loss_function
      question: What is the mean gate value a mean over?
      description: The penalty in Eq. (4) uses the mean gate value, without saying whether it covers all blocks, or padding tokens.
      says: [{text: Training minimizes the cross-entropy loss plus a penalty on the gates., cites: [minimize the cross-entropy loss]}]
      impact: A sum over the four blocks makes the penalty four times as strong.
      resolution: Average over all blocks and all real tokens.
      why: One penalty weight then suits any depth and any batch.
      label: assumed
      confidence: medium
      damage: wrong score
      symptom: The loss changes with the amount of padding.
      test: Pad a batch further, and compare the loss.
    - id: setting-weight_decay
      type: missing_hyperparameter
      question: How much weight decay?
      description: A footnote excludes the gate from weight decay, so decay is used, but its strength is not given.
      says: [{text: The gate parameters are excluded from weight decay., cites: [excluded from weight decay]}]
      impact: Too little lets a small model overfit in 20 epochs.
      resolution: Use 0.01, on all but the gate's parameters.
      why: It is PyTorch's default for AdamW.
      label: assumed
      confidence: low
      damage: minor
      setting: weight_decay
      value: "0.01"
  recipe:
    - title: Data
      points:
        - {text: The Reviews task labels a product review as positive or negative., label: stated, cites: [labels a product review]}
        - {text: Use any public set of labelled reviews., label: assumed, why: No data set is named., otherwise: Another set changes the accuracy that you can reach.}
    - title: Optimiser
      points:
        - {text: 'Train with AdamW, using $\beta_1 = 0.9$ and $\beta_2 = 0.98$.', label: stated, cites: [train with AdamW]}
        - {text: Clip gradients to a maximum norm of 1.0., label: stated, cites: [Gradients are clipped]}
    - title: Schedule
      points:
        - {text: "Warm the learning rate up for 500 steps, then follow a cosine decay.", label: stated, cites: [warmed up for]}
        - {text: Decay to zero at the last step., label: assumed, why: No final rate is given., otherwise: A floor of a tenth of the peak trains slightly longer.}
    - title: Regularisation
      elements: [table-1]
      points:
        - {text: Use a dropout rate of 0.1., label: stated, cites: [dropout rate of]}
        - {text: Do not use label smoothing., label: stated, cites: [do not use label smoothing]}
    - title: Evaluation
      points:
        - {text: Keep the checkpoint with the lowest validation loss., label: stated, cites: [lowest validation loss]}
  prerequisites:
    - id: residual-connection
      name: Residual connection
      why_here: [{text: The Transformer wraps each sublayer in a residual connection., label: stated, cites: [stacks identical blocks]}]
    - id: conditional-computation
      name: Conditional computation
      problem_before: A network spends the same work on every input, easy or hard.
      what_it_does: A small learned switch decides which parts of the network an input uses.
      rests_on: [residual-connection]
      why_here: [{text: The gate is a soft form of such a switch., label: inferred, cites: [encourages tokens to skip], why: a closed gate skips the block}]
  acronyms:
    - {short: GRM, long: Gated Residual Mixing, cites: [We propose Gated Residual Mixing]}
    - {short: FFN, long: feed-forward network, cites: [first applies layer normalization]}

teaching:
  pitfalls:
    - {text: "Eq. (4) is incomplete: keep the penalty off during the warmup (`component-loss-penalty-start`).", label: inferred, cites: [only after the warmup], why: the condition is only in the text}
    - {text: "Feed the gate the raw input, though the normalized one is at hand.", label: inferred, cites: [gate is computed from the input], why: both have the same shape and nothing fails}
    - {text: "Do not reuse a library's encoder layer: it adds two residual connections, and this block has one.", label: inferred, cites: [first applies layer normalization], why: Eq. (1) has no inner addition}
  route:
    - {text: "Read §2.2 and §2.3 first, with Figure 1 beside them.", label: inferred, cites: [first applies layer normalization], why: they hold the whole method}
    - {text: "Then take the settings from §3 and Appendix A, and start with Reviews.", label: inferred, cites: [Gradients are clipped], why: it needs half the epochs}
  main_figure: figure-1
  lessons:
    - id: model
      points:
        - {text: The outputs of the last block are averaged over the tokens., label: stated, cites: [averaged over the tokens]}
        - {text: A linear layer maps the average to class scores., label: stated, cites: [averaged over the tokens]}
        - {text: Leave padding out of the average., label: assumed, why: Padding is never mentioned., otherwise: Scores would depend on the longest text in the batch.}
    - id: token-embedding
      points:
        - {text: An embedding table maps each token to a vector of size $d$., label: stated, cites: [by an embedding table]}
        - {text: "Attention ignores order, so the position embedding is all that tells the model where a token stands.", label: inferred, cites: [by an embedding table], why: standard background}
    - id: encoder-layer
      points:
        - {text: The block scales its update by a gate between zero and one., label: stated, cites: [scales its update by a gate]}
        - {text: "With the gate at zero, Eq. (3) passes the token on unchanged.", label: inferred, cites: [gate scales the update], why: only the input is left in the sum}
    - id: gating
      points:
        - {text: The gate is computed from the input of the block instead of the normalized input., label: stated, cites: [gate is computed from the input]}
        - {text: "It gives one number for each token, which is shared by all $d$ channels.", label: inferred, cites: [denotes the logistic function], why: $w$ is a vector}
    - id: loss
      points:
        - {text: The penalty is applied only after the warmup has ended., label: stated, cites: [only after the warmup]}
        - {text: "After that, a gate stays open only where its block lowers the cross-entropy by more than the penalty costs.", label: inferred, cites: [minimize the cross-entropy loss], why: the two terms pull against each other}
  checklist:
    - title: Build
      points:
        - {text: Initialize the bias $b$ to 2., label: stated, cites: [starts nearly open]}
        - {text: Exclude the gate parameters from weight decay., label: stated, cites: [excluded from weight decay]}
    - title: Before a long run
      points:
        - {text: Check that the mean gate starts near 0.88., label: inferred, cites: [starts nearly open], why: that is the logistic function at 2}
  targets:
    - title: Accuracy
      runs: [reviews]
      points:
        - {text: Accuracy is to be measured on a held-out test split., label: stated, cites: [held-out test split]}
        - {text: "There is no score to match, so compare with the same model without gates.", label: inferred, cites: [has not been evaluated], why: the paper reports no results}
  concepts:
    - {id: conditional-computation, explanation: "A hard switch has no gradient, so training uses a soft one between zero and one, and a penalty pushes it shut. Work is saved only if nearly shut parts are skipped at inference."}
  cards: []

code:
  settings:
    - {key: num_classes, name: Classes, value: "2", why: A review is positive or negative., runs: [reviews]}
  snippets:
    - id: imports
      title: Imports
      code: |
        import dataclasses
        import math

        import torch
        from torch import nn
        from torch.nn import functional as F
    - id: gating
      title: Gate
      code: |
        class Gate(nn.Module):
            """How much of its update each token keeps."""

            def __init__(self, config):
                super().__init__()
                # ASSUMED: The temperature is fixed. Why: it is never defined (symbol-tau). Otherwise: a learned one may saturate the gates.
                self.tau = config.temperature
                self.score = nn.Linear(config.hidden_size, 1)
                # STATED [@starts nearly open]: The bias b is initialized to 2.
                nn.init.constant_(self.score.bias, config.gate_bias)

            def forward(self, x):  # (batch, T, d) -> (batch, T, 1)
                return torch.sigmoid(self.score(x) / self.tau)  # Eq. (2)
    - id: encoder-layer
      title: Gated mixing block
      code: |
        class GatedBlock(nn.Module):
            """One update, scaled by a gate and added to the input."""

            def __init__(self, config):
                super().__init__()
                d, inner = config.hidden_size, config.ffn_size
                self.norm = nn.LayerNorm(d)
                self.attention = nn.MultiheadAttention(d, config.num_heads, batch_first=True)
                # STATED [@first applies layer normalization]: The feed-forward network has a GELU activation.
                self.ffn = nn.Sequential(nn.Linear(d, inner), nn.GELU(), nn.Linear(inner, d))
                self.drop = nn.Dropout(config.dropout)
                self.gate = Gate(config)

            def forward(self, x, real):  # (batch, T, d), (batch, T) -> (batch, T, d), (batch, T)
                h = self.norm(x)
                u = self.ffn(self.attention(h, h, h, key_padding_mask=~real)[0])  # Eq. (1)
                # STATED [@gate is computed from the input]: The gate is computed from the input of the block.
                g = self.gate(x)
                # INFERRED [@apply dropout to the update]: Dropout goes inside the product. Why: the text adds it to the printed equation.
                return x + g * self.drop(u), g.squeeze(-1)  # Eq. (3)
    - id: model
      title: Classifier
      code: |
        class Classifier(nn.Module):
            """Embeds, mixes, averages and scores."""

            def __init__(self, config):
                super().__init__()
                self.tokens = nn.Embedding(config.vocab_size, config.hidden_size)
                self.positions = nn.Embedding(config.sequence_length, config.hidden_size)
                self.blocks = nn.ModuleList(GatedBlock(config) for _ in range(config.num_layers))
                self.head = nn.Linear(config.hidden_size, config.num_classes)

            def forward(self, ids, real):  # (batch, T) twice -> (batch, classes), scalar
                x = self.tokens(ids) + self.positions.weight[: ids.shape[1]]
                gates = []
                for block in self.blocks:
                    x, g = block(x, real)
                    # ASSUMED: The mean covers all blocks and real tokens. Why: it is not defined (component-loss-gate-mean). Otherwise: a sum makes the penalty grow with depth.
                    gates.append(g[real].mean())
                pooled = (x * real[..., None]).sum(1) / real.sum(1, keepdim=True)
                return self.head(pooled), torch.stack(gates).mean()
    - id: loss
      title: Loss
      code: |
        def grm_loss(config, scores, labels, mean_gate, step):
            """Cross-entropy, plus the gate penalty once the warmup is over."""
            # STATED [@only after the warmup]: The penalty is applied only after the warmup has ended.
            penalty = config.penalty_weight * mean_gate * (step >= config.warmup)
            return F.cross_entropy(scores, labels) + penalty  # Eq. (4)
    - id: training
      title: Training
      code: |
        def load_data(config):
            """Returns token IDs (n, T), a mask of the real tokens (n, T) and labels (n)."""
            raise NotImplementedError


        def train(config, data, report, save, device):
            """AdamW with a warmup, then a cosine decay."""
            model = Classifier(config).to(device)
            betas = (config.adam_beta1, config.adam_beta2)
            optimizer = torch.optim.AdamW(model.parameters(), config.learning_rate, betas, weight_decay=config.weight_decay)
            batches = list(zip(*(part.to(device).split(config.batch_size) for part in data))) * config.epochs
            for step, (ids, real, labels) in enumerate(batches):
                decay = (1 + math.cos(math.pi * step / len(batches))) / 2
                optimizer.param_groups[0]["lr"] = config.learning_rate * min((step + 1) / config.warmup, decay)
                scores, mean_gate = model(ids, real)
                loss = grm_loss(config, scores, labels, mean_gate, step)
                optimizer.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(model.parameters(), config.gradient_clipping)
                optimizer.step()
                report(step, loss=loss.item(), rate=optimizer.param_groups[0]["lr"])
            save(step, {"model": model.state_dict()})
    - id: smoke
      title: A tiny run
      code: |
        def smoke_config(config):
            """A model that trains in seconds."""
            sizes = {"vocab_size": 20, "sequence_length": 8, "hidden_size": 16, "ffn_size": 16, "num_layers": 2}
            return dataclasses.replace(config, **sizes, warmup=2, epochs=8)


        def synthetic_data(config):
            """A text's class is the half of the vocabulary that its tokens come from."""
            labels = torch.randint(2, (256,))
            ids = torch.randint(10, (256, 6)) + 10 * labels[:, None]
            return ids, torch.ones_like(ids, dtype=torch.bool), labels
    - id: checks
      title: Checks
      code: |
        def test_padding_changes_nothing():
            """Catches a mean over padding, and gates that start shut."""
            torch.manual_seed(0)
            model = Classifier(smoke_config(default_config())).eval()
            ids, real = torch.randint(20, (3, 6)), torch.arange(6).expand(3, 6) < 4
            scores, mean_gate = model(ids, real)
            assert mean_gate > 0.7
            assert torch.allclose(scores, model(ids[:, :4], real[:, :4])[0], atol=1e-5)


        def test_the_penalty_waits_for_the_warmup():
            """Catches a penalty from the first step."""
            config, scores, labels = default_config(), torch.zeros(2, 2), torch.tensor([0, 1])
            plain = F.cross_entropy(scores, labels)
            assert grm_loss(config, scores, labels, 1.0, 0) == plain
            assert grm_loss(config, scores, labels, 1.0, config.warmup) > plain
  left_out:
    - {text: "Left out: the tokenizer.", label: assumed, why: It is standard., otherwise: Any word-piece tokenizer will do.}

- id: sgd-momentum
  title: One step of SGD with momentum
  aliases: [SGD with momentum, momentum SGD, SGD with a momentum, stochastic gradient descent with momentum]
  code: |
    import torch


    @torch.no_grad()
    def sgd_step(weight, velocity, lr, momentum=0.9, weight_decay=0.0):  # velocity starts at zero
        velocity.mul_(momentum).add_(weight.grad + weight_decay * weight)
        weight.sub_(lr * velocity)

- id: adam
  title: One step of Adam or AdamW
  aliases: [Adam, ADAM, AdamW]
  code: |
    import torch


    @torch.no_grad()
    def adam_step(weight, m, v, step, lr, betas=(0.9, 0.999), eps=1e-8, decoupled_decay=0.0):
        # m and v start at zero, and step counts from 1. A decay above zero makes this AdamW.
        weight.mul_(1 - lr * decoupled_decay)
        m.lerp_(weight.grad, 1 - betas[0])
        v.lerp_(weight.grad.square(), 1 - betas[1])
        m_hat, v_hat = m / (1 - betas[0] ** step), v / (1 - betas[1] ** step)
        weight.sub_(lr * m_hat / (v_hat.sqrt() + eps))

- id: warmup-cosine
  title: Warm-up, then cosine decay
  aliases: [cosine decay, cosine decaying, cosine annealing, cosine learning rate]
  code: |
    import math


    def warmup_cosine(step, warmup, total):  # a factor on the peak rate, for LambdaLR
        if step < warmup:
            return (step + 1) / warmup
        progress = min(1.0, (step - warmup) / (total - warmup))
        return 0.5 * (1 + math.cos(math.pi * progress))

- id: warmup-linear
  title: Warm-up, then linear decay
  aliases: [linear decay, linear learning rate decay, linearly decayed]
  code: |
    def warmup_linear(step, warmup, total):  # a factor on the peak rate, for LambdaLR
        if step < warmup:
            return (step + 1) / warmup
        return max(0.0, (total - step) / (total - warmup))

- id: gradient-clipping
  title: Gradient clipping by global norm
  aliases: [gradient clipping, gradient norm clipping, clip the gradient]
  code: |
    import torch


    def clip_gradients(parameters, limit):  # between backward() and step()
        gradients = [p.grad for p in parameters if p.grad is not None]
        norm = torch.stack([g.norm() for g in gradients]).norm()
        for gradient in gradients:
            gradient.mul_((limit / (norm + 1e-6)).clamp(max=1.0))

- id: label-smoothing
  title: Cross-entropy with label smoothing
  aliases: [label smoothing]
  code: |
    def smoothed_cross_entropy(logits, targets, smoothing):  # (batch, classes), (batch,)
        log_p = logits.log_softmax(-1)
        right = log_p.gather(-1, targets[:, None]).squeeze(-1)
        return -((1 - smoothing) * right + smoothing * log_p.mean(-1)).mean()

- id: mixup
  title: Mixup
  aliases: [mixup]
  code: |
    import torch


    def mixup(x, targets, alpha):  # targets: (batch, classes), as probabilities
        share = torch.distributions.Beta(alpha, alpha).sample()
        partner = torch.randperm(len(x), device=x.device)
        return share * x + (1 - share) * x[partner], share * targets + (1 - share) * targets[partner]

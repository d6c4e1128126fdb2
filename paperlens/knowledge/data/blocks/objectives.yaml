- id: info-nce
  title: Contrastive loss with in-batch negatives
  aliases: [InfoNCE, in batch negatives]
  code: |
    import torch
    import torch.nn.functional as F


    def info_nce(queries, keys, temperature):  # (batch, width) each; row i matches row i
        logits = F.normalize(queries, dim=-1) @ F.normalize(keys, dim=-1).T / temperature
        return F.cross_entropy(logits, torch.arange(len(queries), device=queries.device))

- id: gaussian-latent
  title: Gaussian latent of a variational autoencoder
  aliases: [reparameterization trick, reparametrization trick, variational autoencoder]
  code: |
    import torch


    def sample_latent(mean, log_variance):  # (batch, width) each
        z = mean + (0.5 * log_variance).exp() * torch.randn_like(mean)
        kl = 0.5 * (mean.square() + log_variance.exp() - 1 - log_variance).sum(-1)  # to N(0, I)
        return z, kl

- id: straight-through
  title: Nearest code with a straight-through gradient
  aliases: [vector quantization, vector quantized, VQ VAE]
  code: |
    import torch


    def quantise(z, codebook):  # (batch, width), (codes, width)
        nearest = codebook[torch.cdist(z, codebook).argmin(-1)]
        # The first result passes gradients to z only. Train the codebook through the second.
        return z + (nearest - z).detach(), nearest

- id: diffusion-loss
  title: Noise-prediction loss of a diffusion model
  aliases: [denoising diffusion, diffusion model, DDPM]
  code: |
    import torch
    import torch.nn.functional as F


    def diffusion_loss(model, clean, betas):  # clean: (batch, ...), betas: (steps,)
        t = torch.randint(len(betas), (len(clean),), device=clean.device)
        alpha_bar = (1 - betas).cumprod(0)[t].reshape((-1,) + (1,) * (clean.ndim - 1))
        noise = torch.randn_like(clean)
        noisy = alpha_bar.sqrt() * clean + (1 - alpha_bar).sqrt() * noise
        return F.mse_loss(model(noisy, t), noise)

- id: gae
  title: Generalised advantage estimation
  aliases: [generalized advantage estimation, generalised advantage estimation, generalized advantage
      estimator, GAE parameter, GAE lambda]
  code: |
    import torch


    @torch.no_grad()
    def advantages(rewards, values, next_values, terminal, ended, gamma, lam):
        # All are (steps, ...). terminal: the task ended. ended: that, or a time limit was reached.
        # Both must be boolean tensors: on integers, ~ gives -1 and -2 with no error.
        # next_values[t] is the value of the state that step t led to, before any reset.
        deltas = rewards + gamma * next_values * ~terminal - values
        result, running = torch.zeros_like(deltas), 0.0
        for t in reversed(range(len(deltas))):
            running = deltas[t] + gamma * lam * running * ~ended[t]
            result[t] = running
        return result

- id: clipped-policy-loss
  title: Clipped policy loss
  aliases: [clipped surrogate, proximal policy optimization, PPO]
  code: |
    import torch


    def clipped_policy_loss(log_prob, old_log_prob, advantage, clip):  # (batch,) each; minimise it
        ratio = (log_prob - old_log_prob.detach()).exp()
        advantage = advantage.detach()
        return -torch.min(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage).mean()

- id: q-target
  title: Target of deep Q-learning
  aliases: [DQN, deep Q network, Q learning]
  code: |
    import torch


    @torch.no_grad()
    def q_target(rewards, terminal, next_q, gamma, next_q_online=None):
        # next_q: (batch, actions), from the target network. Give next_q_online for double Q-learning.
        # terminal must be a boolean tensor: on integers, ~ gives -1 and -2 with no error.
        action = (next_q if next_q_online is None else next_q_online).argmax(-1, keepdim=True)
        return rewards + gamma * next_q.gather(-1, action).squeeze(-1) * ~terminal

- id: autoencoder
  name: Autoencoder
  aliases: [autoencoder, auto encoder]
  rests_on: [mlp]
  problem_before: Unlabelled data offers no target to learn features from.
  what_it_does: Encodes an input to a restricted code, and decodes the code back to the input.
  first_principles: >-
    If the code is too small to hold everything, it must keep what matters most for rebuilding the data.
  in_practice: >-
    Train both halves on a reconstruction loss: squared error for real values, cross-entropy for discrete
    ones.
  pitfalls:
    - With no bottleneck, noise or penalty, it can learn to copy.

- id: vae
  name: Variational autoencoder
  aliases: [variational autoencoder, variational auto encoder, VAE]
  rests_on: [autoencoder, kl-divergence]
  problem_before: >-
    A plain autoencoder's codes follow no known distribution, so there is no way to sample new data.
  what_it_does: >-
    Encodes an input as a distribution over codes, and keeps that distribution near a prior.
  first_principles: >-
    Noisy codes force nearby points to decode alike, and the prior packs them into a known region. The
    expected log-likelihood of the reconstruction, minus the KL divergence to the prior, is a lower bound
    on the data's log-likelihood (the ELBO).
  in_practice: >-
    Sample $z = \mu + \sigma \odot \epsilon$, so that gradients reach $\mu$ and $\sigma$. Minimise the
    reconstruction loss plus the KL divergence to the prior.
  pitfalls:
    - Averaging one term over dimensions and summing the other changes their balance.
    - A strong decoder may ignore the code (posterior collapse).

- id: vector-quantisation
  name: Vector quantisation
  aliases: [vector quantization, vector quantized, codebook, VQ]
  rests_on: [autoencoder]
  problem_before: Models of discrete tokens cannot use an encoder's continuous output.
  what_it_does: Replaces each vector by the nearest entry of a learned codebook.
  first_principles: >-
    The entry's index is a discrete code. Choosing it has no useful gradient, so training pretends that
    the step was the identity.
  in_practice: >-
    The straight-through form is `z + (q - z).detach()`. Extra loss terms, or a moving average, pull the
    entries and the encoder's outputs together.
  pitfalls:
    - Entries that are never chosen are never updated. Track how many are in use.

- id: gan
  name: Generative adversarial network
  aliases: [generative adversarial, adversarial net, adversarial network, GAN]
  rests_on: [cross-entropy, mlp]
  problem_before: >-
    The likelihood of a flexible generator is hard to compute, and pixel losses give blurred samples.
  what_it_does: >-
    Trains a generator to fool a discriminator, which is trained to tell its samples from real data.
  first_principles: >-
    The discriminator is a learned loss: whatever it finds wrong with the samples is what the generator
    fixes next.
  in_practice: >-
    Alternate the two updates with separate optimisers. The generator usually maximises $\log D(G(z))$,
    which has stronger early gradients than the minimax form.
  pitfalls:
    - Detach the samples in the discriminator's step.
    - The losses say little about quality, and the generator may cover only a few modes.

- id: diffusion
  name: Diffusion models
  aliases: [diffusion model, denoising diffusion, diffusion probabilistic model, DDPM]
  rests_on: [vae]
  problem_before: Turning noise into a realistic sample in one step is hard to learn.
  what_it_does: Learns to undo a gradual noising process, one small step at a time.
  first_principles: >-
    Adding noise is easy, and supplies endless training pairs. Removing a little of it is a simple regression,
    and many such steps lead from pure noise to data.
  in_practice: >-
    Draw a step $t$, form $x_t = \sqrt{\bar\alpha_t}\,x_0 + \sqrt{1-\bar\alpha_t}\,\epsilon$, and train
    the network to predict $\epsilon$ from $x_t$ and $t$.
  pitfalls:
    - $\bar\alpha_t$ is the cumulative product of the $\alpha_t$.
    - 'The sampler must match what the network predicts: the noise, the clean data or a mix.'

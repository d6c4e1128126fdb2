- id: mdp
  name: Rewards, returns and policies
  aliases: [Markov decision process, MDP, reinforcement learning, discount factor, discounted return]
  problem_before: When actions have delayed effects, no label says which one was right.
  what_it_does: >-
    Frames the task as choosing actions in states, so as to maximise the sum of future rewards.
  first_principles: >-
    A policy picks an action, and the environment answers with a reward and a new state. Discounting later
    rewards keeps the sum finite and favours earlier ones.
  in_practice: >-
    The return is $G_t = r_t + \gamma G_{t+1}$, computed backwards. The agent looks about $1/(1-\gamma)$
    steps ahead.
  pitfalls:
    - 'A time limit is not a terminal state: the future still has value there.'
    - Results vary widely between seeds.

- id: value-function
  name: Value functions
  aliases: [value function, temporal difference learning, temporal difference error, TD error, Bellman equation]
  rests_on: [mdp]
  problem_before: A return is known only when the episode ends, and is very noisy.
  what_it_does: Predicts the expected return from a state, or from a state and an action.
  first_principles: >-
    A state's value is the next reward plus the discounted value of the next state. Each estimate can
    therefore be trained from the one that follows it.
  in_practice: >-
    Regress $V(s_t)$ on $r_t + \gamma V(s_{t+1})$, or on a longer return. The gap between them is the
    TD error.
  pitfalls:
    - Detach the target, and drop the next state's value at terminal states.

- id: q-learning
  name: Deep Q-learning
  aliases: [Q learning, DQN, deep Q network, Q network]
  rests_on: [value-function]
  problem_before: A table of action values cannot cover a large state space.
  what_it_does: Trains a network to predict each action's value, and acts on the best one.
  first_principles: >-
    If you know the value of each action, the policy is to pick the largest. The target assumes that you
    will do so at the next step too.
  in_practice: >-
    The target is $r + \gamma \max_a Q'(s', a)$, where $Q'$ is a delayed copy of the network. Explore
    by acting at random with a small probability.
  pitfalls:
    - >-
      The maximum overestimates. Double Q-learning picks the action with one network and values it with
      the other.

- id: experience-replay
  name: Experience replay
  aliases: [experience replay, replay buffer, replay memory]
  rests_on: [q-learning]
  problem_before: Consecutive transitions are strongly correlated, and each would be used only once.
  what_it_does: Stores past transitions and trains on random batches of them.
  first_principles: >-
    Shuffling experience makes it more like an ordinary data set, and lets rare events teach more than
    once.
  in_practice: >-
    Keep a ring buffer of (state, action, reward, next state, terminal), and fill part of it before training
    starts.
  pitfalls:
    - >-
      Old transitions come from old policies, so an on-policy method cannot use them uncorrected.

- id: policy-gradient
  name: Policy gradient
  aliases: [policy gradient, REINFORCE algorithm, actor critic, advantage estimator, advantage estimate]
  rests_on: [value-function, gradient-descent]
  problem_before: Rewards cannot be differentiated through the environment.
  what_it_does: >-
    Makes actions likelier when they did better than expected, and less likely when they did worse.
  first_principles: >-
    The gradient of the expected return is the mean of each action's log-probability gradient, weighted
    by its return. Subtracting a baseline, such as a critic's value, cuts the noise without changing that
    mean.
  in_practice: >-
    Minimise `-(log_prob * advantage.detach()).mean()`. An entropy bonus keeps the policy exploring.
  pitfalls:
    - Sum the log-probabilities over the dimensions of a continuous action.
    - Papers write an objective to maximise, and optimisers minimise.

- id: gae
  name: Generalised advantage estimation
  aliases: [generalized advantage estimation, generalised advantage estimation, generalized advantage
      estimator, GAE parameter, GAE lambda]
  rests_on: [policy-gradient]
  problem_before: >-
    Advantages from full returns are noisy, and those from one step inherit the critic's errors.
  what_it_does: Sums future TD errors with weights that fall by $\gamma\lambda$ at each step.
  first_principles: >-
    $\lambda$ sets how soon to stop trusting the sampled rewards and trust the critic: 0 is one step,
    and 1 is the whole return.
  in_practice: >-
    Work backwards with $A_t = \delta_t + \gamma\lambda A_{t+1}$. The usual value target is $A_t + V(s_t)$.
  pitfalls:
    - Cut the sum at the end of each episode.
    - Form the value targets before you normalise the advantages.

- id: trust-region
  name: Trust regions and clipped updates
  aliases: [trust region policy optimization, TRPO, proximal policy optimization, PPO, clipped surrogate]
  rests_on: [policy-gradient, kl-divergence]
  problem_before: One large policy update can ruin the policy, and with it the data collected next.
  what_it_does: Keeps the new policy close to the one that collected the data.
  first_principles: >-
    Old data predicts a new policy's return only while the two act alike. TRPO limits their KL divergence,
    and PPO removes the gain from moving an action's probability too far.
  in_practice: >-
    Store log-probabilities when you collect the data. The ratio is `exp(new_log_prob - old_log_prob)`.
  pitfalls:
    - >-
      The ratio should be 1, up to rounding, before the first step on fresh data. If it is not, collection
      and training disagree.

- id: bandit
  name: Contextual bandits
  aliases: [contextual bandit, multi armed bandit, bandit algorithm, thompson sampling]
  problem_before: A system sees the outcome only of the option that it chose.
  what_it_does: >-
    Chooses one action for each context, and balances trying options against using the best known one.
  first_principles: >-
    An option that looks poor may only have been unlucky. Giving uncertain options some chances costs
    a little now and avoids a lasting mistake.
  in_practice: >-
    Epsilon-greedy, upper confidence bounds and Thompson sampling are the usual policies. Log each action's
    probability for later evaluation.
  pitfalls:
    - >-
      Scoring a new policy on logged data is biased unless you account for how the log chose its actions.

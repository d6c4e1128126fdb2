"""A card for a paper that trains a model and never says on what loss."""

from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card


def loss_cards(reading: Reading) -> list[Card]:
    training = [passage for passage in reading.instructions if reading.falls_under(passage, "optimise")]
    told = (
        p for p in reading.paper.passages if reading.purpose(p) != "related" and reading.has(p, "named-loss")
    )
    if not training or any(told):
        return []
    return [
        Card(
            ambiguity_id="loss-function",
            type="ambiguous_loss_function",
            question="Which loss is minimised?",
            description=(
                f"The paper describes its training ({reading.where(training[0])}), but PaperLens found no "
                "loss, objective, likelihood or cross-entropy named for it."
            ),
            section=reading.section_label(training[0]),
            implementation_impact=(
                "A loss that is summed where the authors averaged, or the reverse, scales every gradient, "
                "so the paper's learning rate may no longer fit."
            ),
            agent_resolution=(
                "Use cross-entropy for classes or tokens and squared error for real values, averaged "
                "over the batch."
            ),
            resolution_reasoning="Authors leave the loss unsaid when it is the usual one for the task.",
            resolution_confidence="high",
            says=reading.quotes(training[:1]),
        )
    ]

from paperlens.audit.excerpts import MOST_FILES, relevant_files
from tests.provenance.papers import paper_of


def test_the_file_that_names_the_method_leads_and_configs_are_left_out(tmp_path):
    paper = paper_of("Quill scales each weight.", "We train each model on a task, and report its accuracy.")
    for number in range(MOST_FILES):
        (tmp_path / f"task{number}.py").write_text(
            "def train(model, task):\n    report(accuracy(model, task))"
        )
    (tmp_path / "layers.py").write_text(
        "class QuillLayer:\n    def forward(self):\n        return self.weight"
    )
    (tmp_path / "quill_config.py").write_text("model = dict(type='Quill', task='train')")
    chosen = list(relevant_files(tmp_path, paper, "Quill", None))
    assert (chosen[0], "quill_config.py" in chosen) == ("layers.py", False)

"""Export the entailment model's graph, without its weights, to `safelex/rewrites/entailment.onnx`.

Run it again only when the model or its revision changes. It needs the `masked-lm` and `dev` extras:

    python scripts/export_entailment.py
"""

import io

import onnx
import torch
from transformers import AutoModelForSequenceClassification

from safelex.rewrites.entailment import GRAPH, MODEL, is_transposed


class Classifier(torch.nn.Module):
    """The model from one pair's word embeddings to its probabilities. The word table stays on disk at run time."""

    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModelForSequenceClassification.from_pretrained(
            MODEL.repository, revision=MODEL.revision, dtype=torch.float32
        )

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        return self.model(inputs_embeds=embeddings[None]).logits[0].softmax(-1)


def trace() -> onnx.ModelProto:
    file = io.BytesIO()
    torch.onnx.export(
        Classifier().eval(),
        (torch.randn(16, 768),),
        file,
        input_names=["embeddings"],
        output_names=["probabilities"],
        dynamic_axes={"embeddings": {0: "tokens"}},
        opset_version=17,
        # Folding would transpose and rename the weights, which must keep the names that they have on the hub.
        do_constant_folding=False,
        dynamo=False,
    )
    return onnx.load_from_string(file.getvalue())


def drop_transposes(graph: onnx.GraphProto) -> None:
    """Expect the layers' matrices transposed. Doing that in the graph would hold one more copy of them at load."""
    matrices = {weight.name: weight for weight in graph.initializer if is_transposed(weight.name, len(weight.dims))}
    for weight in matrices.values():
        weight.dims.reverse()
    transposes = [node for node in graph.node if node.op_type == "Transpose" and node.input[0] in matrices]
    sources = {node.output[0]: node.input[0] for node in transposes}
    for node in transposes:
        graph.node.remove(node)
    for node in graph.node:
        node.input[:] = [sources.get(name, name) for name in node.input]


def strip_weights(graph: onnx.GraphProto) -> None:
    """Leave each weight as a name to be bound at load, in the hub's half precision, and a cast that widens it."""
    casts = []
    for weight in graph.initializer:
        name = weight.name.removeprefix("model.")
        casts.append(onnx.helper.make_node("Cast", [name], [weight.name], to=onnx.TensorProto.FLOAT))
        weight.name, weight.data_type = name, onnx.TensorProto.FLOAT16
        weight.ClearField("raw_data")
        weight.data_location = onnx.TensorProto.EXTERNAL
        weight.external_data.add(key="location", value="model.safetensors")
    for cast in casts:
        graph.node.insert(0, cast)


if __name__ == "__main__":
    model = trace()
    drop_transposes(model.graph)
    strip_weights(model.graph)
    GRAPH.write_bytes(model.SerializeToString())

"""The fields that the reference's tables list, read from the ops' JSON Schema."""


def _paths(shapes, shape, parent=""):
    if "$ref" in shape:
        shape = shapes[shape["$ref"].rpartition("/")[2]]
    for name, field in shape.get("properties", {}).items():
        yield parent + name
        yield from _paths(shapes, field, f"{parent}{name}.")
    inner = [shape.get("items"), shape.get("additionalProperties"), *shape.get("anyOf", [])]
    for each in inner:
        if isinstance(each, dict):
            yield from _paths(shapes, each, parent)


def declared(schema, side):
    """By op, the dotted path of every field. `side` is `Requests` or `Replies`."""
    shapes = schema["$defs"]
    return {op: set(_paths(shapes, shape)) for op, shape in shapes[side]["properties"].items()}

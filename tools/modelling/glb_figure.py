"""Write a figure as binary glTF: one skinned mesh, its joints and its clips."""
from collections.abc import Sequence
from typing import Any

from mathutils import Matrix, Vector

from .figure import Figure, Track, tracks
from .glb import Document, Json
from .shape import Weights


class FigureDocument(Document):
    def __init__(self, figure: Figure) -> None:
        tree = figure.skeleton.tree()
        for node in tree.walk():
            node.turn = figure.socket_turns.get(node.name, node.turn)
        super().__init__([tree])
        skeleton, faces = figure.skeleton, figure.shape.faces
        if not all(face.weights for face in faces):
            raise ValueError("some faces of a figure are tied to no joint")
        followed = {joint for face in faces for weights in face.weights for joint, _ in weights}
        unknown = followed - skeleton.parents.keys()
        if unknown:
            raise ValueError(f"faces are tied to joints that the skeleton lacks: {', '.join(sorted(unknown))}")
        self._joints = [joint for joint in skeleton.parents if joint in followed]
        self._nodes = {entry["name"]: index for index, entry in enumerate(self._lists["nodes"])}
        self._known: dict[tuple[Any, ...], int] = {}
        binds = [[round(c, 4) for column in Matrix.Translation(-skeleton[joint]).col for c in column]
                 for joint in self._joints]
        self._lists["skins"] = [{"joints": [self._nodes[joint] for joint in self._joints],
                                 "inverseBindMatrices": self._accessor(binds, "f")}]
        self._roots.append(self._add("nodes", {"name": "skin", "mesh": self._mesh("skin", figure.shape, Vector()),
                                               "skin": 0}))
        # All keys share one view, since a view's text would outweigh a track's numbers.
        self._keys = self._add("bufferViews", {"buffer": 0, "byteOffset": len(self._data)})
        self._lists["animations"] = [self._animation(name, list(tracks(skeleton, clip)))
                                     for name, clip in figure.clips.items()]
        view = self._lists["bufferViews"][self._keys]
        view["byteLength"] = len(self._data) - view["byteOffset"]

    def _skin_attributes(self, weights: Sequence[Weights]) -> Json:
        joints, shares = [], []
        for vertex in weights:
            spare = [0] * (4 - len(vertex))
            joints.append([self._joints.index(joint) for joint, _ in vertex] + spare)
            others = [round(share * 255) for _, share in vertex[1:]]
            shares.append([255 - sum(others)] + others + spare)
        return {"JOINTS_0": self._vertices(joints, "B"), "WEIGHTS_0": self._vertices(shares, "B", normalized=True)}

    def _key_accessor(self, rows: Sequence[tuple[float, ...]], code: str, **extra: Any) -> int:
        key = (code, *rows)
        if key not in self._known:
            self._known[key] = self._accessor(rows, code, view=self._keys, **extra)
        return self._known[key]

    def _sampler(self, track: Track) -> Json:
        times = self._key_accessor([(time,) for time in track.times], "f", min=[0], max=[track.times[-1]])
        if track.path == "rotation":
            # The low bits are cleared because they compress badly and move nothing that can be seen.
            rows = [tuple(min(32767, max(-32767, round(c * 2048) * 16)) for c in row) for row in track.rows]
            return {"input": times, "output": self._key_accessor(rows, "h", normalized=True)}
        return {"input": times,
                "output": self._key_accessor([tuple(round(c * 1024) / 1024 for c in row) for row in track.rows], "f")}

    def _animation(self, name: str, moving: list[Track]) -> Json:
        return {"name": name, "samplers": [self._sampler(track) for track in moving],
                "channels": [{"sampler": i, "target": {"node": self._nodes[track.joint], "path": track.path}}
                             for i, track in enumerate(moving)]}

"""Write shapes as each labelling tool does. A shape is a name with a polygon's points, or a box's corners."""

import json

import numpy as np
import pytest
from PIL import Image


def labelme(root, photos):
    for name, (size, shapes) in photos.items():
        listed = [
            {"label": label, "points": points, "shape_type": "polygon" if len(points) > 2 else "rectangle"}
            for label, points in shapes
        ]
        content = {"shapes": listed, "imagePath": name, "imageWidth": size[0], "imageHeight": size[1]}
        (root / name).with_suffix(".json").write_text(
            json.dumps(content, ensure_ascii=False), encoding="utf-8"
        )


def voc(root, photos):
    (root / "Annotations").mkdir()
    edges = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    box = "<object><name>{}</name><bndbox>" + edges + "</bndbox></object>"
    for name, ((width, height), shapes) in photos.items():
        boxes = "".join(box.format(label, *low, *high) for label, (low, high) in shapes)
        size = f"<size><width>{width}</width><height>{height}</height></size>"
        text = f"<annotation><filename>{name}</filename>{size}{boxes}</annotation>"
        (root / "Annotations" / name).with_suffix(".xml").write_text(text, encoding="utf-8")


def names_in(photos):
    return sorted({label for _, shapes in photos.values() for label, _ in shapes})


def yolo(root, photos):
    (root / "classes.txt").write_text("\n".join(names_in(photos)), encoding="utf-8")
    for name, (size, shapes) in photos.items():
        lines = []
        for label, points in shapes:
            shares = np.divide(points, size)
            values = shares if len(points) > 2 else [shares.mean(axis=0), shares[1] - shares[0]]
            lines.append(
                " ".join(
                    [str(names_in(photos).index(label)), *(f"{value:.8f}" for value in np.ravel(values))]
                )
            )
        (root / name).with_suffix(".txt").write_text("\n".join(lines))


def coco(root, photos):
    content = {
        "categories": [{"id": index + 5, "name": label} for index, label in enumerate(names_in(photos))],
        "images": [
            {"id": index, "file_name": name, "width": size[0], "height": size[1]}
            for index, (name, (size, _)) in enumerate(photos.items())
        ],
        "annotations": [
            {
                "image_id": index,
                "category_id": names_in(photos).index(label) + 5,
                "bbox": [*np.min(points, axis=0).tolist(), *np.ptp(points, axis=0).tolist()],
                "segmentation": [np.ravel(points).tolist()] if len(points) > 2 else [],
            }
            for index, (_, shapes) in enumerate(photos.values())
            for label, points in shapes
        ],
    }
    (root / "annotations").mkdir()
    (root / "annotations/instances_default.json").write_text(json.dumps(content))


def cvat(root, photos):
    def element(label, points):
        if len(points) > 2:
            return f'<polygon label="{label}" points="{";".join(f"{x},{y}" for x, y in points)}"/>'
        return '<box label="{}" xtl="{}" ytl="{}" xbr="{}" ybr="{}"/>'.format(label, *np.ravel(points))

    images = (
        f'<image name="{name}" width="{size[0]}" height="{size[1]}">'
        f"{''.join(element(*shape) for shape in shapes)}</image>"
        for name, (size, shapes) in photos.items()
    )
    (root / "annotations.xml").write_text(f"<annotations>{''.join(images)}</annotations>", encoding="utf-8")


@pytest.fixture
def written(tmp_path):
    """Returns a folder with one photo, a.jpg, and its shapes in a tool's format."""

    def write(tool, shapes, rgb=None, *, seen_wh=None, orientation=1):
        image = Image.new("RGB", (60, 40)) if rgb is None else Image.fromarray(rgb)
        (root := tmp_path / tool).mkdir()
        (exif := Image.Exif())[0x0112] = orientation
        image.save(root / "a.jpg", quality=95, exif=exif)
        globals()[tool](root, {"a.jpg": (seen_wh or image.size, shapes)})
        return root

    return write

"""Trains the classifiers of cells and marks into src/photo/weights.bin. See docs/photos.md."""

import argparse

import cv2
import numpy as np
import torch
from torch import nn

from lessons import CLASSES, STEPS, Lessons, make_lessons
from stock import ROOT, add_stock_options, gather

UNIT = 1024  # Of a stored weight.
BATCH = 128


def network(
    before: int, convolutions: list[tuple[int, bool]], hidden: int, classes: int
) -> nn.Sequential:
    """For each convolution its channels, and whether pooling follows. They end at 4×4."""
    layers: list[nn.Module] = []
    for channels, pools in convolutions:
        layers.append(nn.Conv2d(before, channels, 3, padding=1, bias=False))
        # Pooling first gives the same network, and trains faster.
        layers += [nn.MaxPool2d(2)] if pools else []
        layers += [nn.BatchNorm2d(channels, affine=False), nn.ReLU(inplace=True)]
        before = channels
    layers += [nn.Conv2d(before, hidden, 4), nn.ReLU(), nn.Dropout(0.1)]
    return nn.Sequential(*layers, nn.Conv2d(hidden, classes, 1), nn.Flatten())


def stored(net: nn.Sequential) -> bytes:
    """For each layer its biases, then its weights by row, column, input and output."""
    norms = [layer for layer in net if isinstance(layer, nn.BatchNorm2d)]
    numbers = []
    for layer in (layer for layer in net if isinstance(layer, nn.Conv2d)):
        weights, biases = layer.weight, layer.bias
        if biases is None:
            norm = norms.pop(0)
            scale = (norm.running_var + norm.eps) ** -0.5
            weights, biases = weights * scale[:, None, None, None], -norm.running_mean * scale
        numbers += [biases, weights.permute(2, 3, 1, 0).flatten()]
    whole = (torch.cat(numbers) * UNIT).round().detach().numpy()
    assert abs(whole).max() < 2**15
    return bytes(whole.astype("<i2").tobytes())


def trained(net: nn.Sequential, lessons: Lessons, epochs: int) -> nn.Sequential:
    inputs = torch.from_numpy(np.concatenate(lessons.inputs))
    classes = torch.from_numpy(np.concatenate(lessons.classes)).long()
    net = net.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.04)
    steps = epochs * (len(classes) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=steps, pct_start=0.1
    )
    for epoch in range(epochs):
        right = 0
        order = torch.randperm(len(classes))[: len(classes) // BATCH * BATCH]
        for batch in order.split(BATCH):
            shifted = inputs[batch].roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2))
            with torch.autocast("cpu"):
                scores = net(shifted.permute(0, 3, 1, 2) / STEPS).float()
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores, classes[batch]).backward()
            optimiser.step()
            schedule.step()
            right += int((scores.argmax(1) == classes[batch]).sum())
        print(f"epoch {epoch + 1}: {right / len(order):.2%} of {len(order)} are right", flush=True)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_stock_options(parser)
    parser.add_argument("--pictures", type=int, default=13_000)
    parser.add_argument("--epochs", type=int, default=5)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    rng = np.random.default_rng(1)
    cells, marks = make_lessons(gather(arguments, False, rng), arguments.pictures, rng)
    # The shapes are those of src/photo/classifier.cpp.
    of_cells = network(3, [(16, True), (32, True), (64, False), (64, True)], 128, CLASSES)
    of_marks = network(1, [(16, True), (32, True)], 48, 9)
    weights = stored(trained(of_cells, cells, arguments.epochs))
    weights += stored(trained(of_marks, marks, arguments.epochs))
    (ROOT / "src/photo/weights.bin").write_bytes(weights)


if __name__ == "__main__":
    main()

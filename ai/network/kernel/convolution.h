#pragma once

#include "ai/network/kernel/kernel.h"
#include "ai/network/kernel/products.h"

// A 3x3 convolution of the inner activations. Each of Winograd's transforms is made first one way
// and then the other. The passes down the board go with the products, one column of the transformed
// tiles at a time, so that what they hand on stays in the nearest cache.
namespace tobi {
namespace {

// The last product of a line serves only its last output, which may lie off the board. It is then
// left out, and whatever stands in its place comes to nothing.
template <int Tile>
int tiles_that_need(int product, int size) {
  return product == Tile + 1 ? size / Tile : tiles_across(size, Tile);
}

// One vector from each of some rows that lie `stride` apart.
template <typename Vector, int Count, typename Row>
[[gnu::always_inline]] inline std::array<Vector, Count> load_line(const Row* rows, int stride,
                                                                  int channel) {
  std::array<Vector, Count> line;
  for (int i = 0; i < Count; ++i) {
    line[i] = load<Vector>(&rows[i * stride][channel]);
  }
  return line;
}

template <typename Vector, std::size_t Count, typename Row>
[[gnu::always_inline]] inline void store_line(Row* rows, int stride, int channel,
                                              const std::array<Vector, Count>& line) {
  for (int i = 0; i < int{Count}; ++i) {
    store(&rows[i * stride][channel], line[i]);
  }
}

template <int Tile>
[[gnu::noinline]] void transform_inputs_across(Workspace& memory) {
  const int across = tiles_across(memory.width, Tile);
  const int frame_width = memory.frame_width;
  const int height = memory.height;
  for (int y = 1; y <= height; ++y) {
    for (int tile = 0; tile < across; ++tile) {
      const WordRow* line = &memory.inner_activations[y * frame_width + tile * Tile];
      WordRow* results = &memory.half_transformed_inputs[(y * across + tile) * (Tile + 2)];
      for (int first = 0; first < kInnerChannels; first += kSpanChannels) {
        store_line(results, 1, first,
                   Winograd<Tile>::inputs(load_line<Words, Tile + 2>(line, 1, first)));
      }
    }
  }
}

// Column `x` of the first `used` tiles in each row of tiles.
template <int Tile>
[[gnu::noinline]] void transform_inputs_down(Workspace& memory, int x, int used) {
  const int stride = tiles_across(memory.width, Tile) * (Tile + 2);
  const int down = tiles_across(memory.height, Tile);
  const int tiles = down * used;
  WordRow* results = memory.transformed_inputs.data();
  for (int row = 0; row < down; ++row) {
    for (int tile = 0; tile < used; ++tile, ++results) {
      const WordRow* line =
          &memory.half_transformed_inputs[row * Tile * stride + tile * (Tile + 2) + x];
      for (int first = 0; first < kInnerChannels; first += kSpanChannels) {
        store_line(results, tiles, first,
                   Winograd<Tile>::inputs(load_line<Words, Tile + 2>(line, stride, first)));
      }
    }
  }
}

template <int Tile>
[[gnu::noinline]] void transform_outputs_down(Workspace& memory, int x, int used) {
  const int stride = tiles_across(memory.width, Tile) * (Tile + 2);
  const int down = tiles_across(memory.height, Tile);
  const int tiles = down * used;
  const SumRow* products = memory.transformed_outputs.data();
  for (int row = 0; row < down; ++row) {
    for (int tile = 0; tile < used; ++tile, ++products) {
      SumRow* results =
          &memory.half_transformed_outputs[row * Tile * stride + tile * (Tile + 2) + x];
      for (int first = 0; first < kInnerChannels; first += kLanes) {
        store_line(results, stride, first,
                   Winograd<Tile>::outputs(load_line<Sums, Tile + 2>(products, tiles, first)));
      }
    }
  }
}

template <int Tile, typename Use>
[[gnu::noinline]] void transform_outputs_across(const Workspace& memory, const Convolution& layer,
                                                Use use) {
  const int width = memory.width;
  const int height = memory.height;
  std::array<Floats, kInnerChannels / kLanes> scales;
  for (int first = 0; first < kInnerChannels; first += kLanes) {
    scales[first / kLanes] = load<Floats>(&layer.scale[first]) / float{Winograd<Tile>::kGain};
  }
  const SumRow* line = memory.half_transformed_outputs.data();
  for (int y = 0; y < height; ++y) {
    for (int left = 0; left < width; left += Tile, line += Tile + 2) {
#pragma GCC unroll 6
      for (int first = 0; first < kInnerChannels; first += kSpanChannels) {
        const auto sums = span_of([&](int i) {
          return Winograd<Tile>::outputs(load_line<Sums, Tile + 2>(line, 1, first + i * kLanes));
        });
#pragma GCC unroll 4
        for (int x = 0; x < Tile; ++x) {
          if (x == 0 || left + x < width) {
            use(left + x, y, first, narrowed(span_of([&](int i) {
                  return to_sums(to_floats(sums[i][x]) * scales[first / kLanes + i]);
                })));
          }
        }
      }
    }
  }
}

// Calls `use(x, y, channel, span)` with the outputs before their bias, and steps past the layer's
// `matrices`.
template <int Tile, typename Use>
void convolve(Workspace& memory, const Convolution& layer, const InnerMatrix*& matrices, Use use) {
  transform_inputs_across<Tile>(memory);
  for (int x = 0; x < Tile + 2; ++x) {
    const int used = tiles_that_need<Tile>(x, memory.width);
    const int tiles = used * tiles_across(memory.height, Tile);
    transform_inputs_down<Tile>(memory, x, used);
    for (int y = 0; y < Tile + 2; ++y) {
      multiply_words(*matrices++, &memory.transformed_inputs[y * tiles],
                     used * tiles_that_need<Tile>(y, memory.height),
                     &memory.transformed_outputs[y * tiles]);
    }
    transform_outputs_down<Tile>(memory, x, used);
  }
  transform_outputs_across<Tile>(memory, layer, use);
}

}  // namespace
}  // namespace tobi

#pragma once

#include "ai/network/kernel/winograd.h"

namespace tobi {

// A kernel runs the network's integer layers, from the inputs to the head's activations.
// kernel.cpp is compiled once for each VectorPath. Integer sums are exact, and floats are
// worked on in the same order, so all kernels give the same bits.

// One thread's working memory. Only the part that a board needs is ever touched.
struct Workspace {
  // Products are worked out a few rows at a time, so there are some to spare.
  static constexpr int kSpareRows = 8;
  static constexpr int kMostRows = kMaxBoardSize * kMaxBoardSize + kSpareRows;
  static constexpr int kMostTilesAcross = tiles_across(kMaxBoardSize, 4);
  static constexpr int kMostFramed = (4 * kMostTilesAcross + 2) * (4 * kMostTilesAcross + 2) + 1;
  static constexpr int kMostProducts = 6 * kMostTilesAcross * kMostTilesAcross;
  static constexpr int kMostHalfTransformed = 6 * kMostTilesAcross * (4 * kMostTilesAcross + 2);

  template <typename T, int Rows, int Channels>
  struct alignas(64) Buffer : std::array<std::array<T, Channels>, Rows> {};

  // Lays the buffers out for this board.
  void resize(int new_width, int new_height);

  int width = 0;
  int height = 0;
  int tile = 0;
  // A convolution's inputs lie in a frame of zeros, which is wide enough for whole tiles.
  int frame_width = 0;
  std::array<std::int16_t, kMostRows> framed;  // Each point's place in the frame.

  // Few of a position's points have different planes: what each kind adds through each tap.
  Buffer<std::int16_t, kMostRows, kTaps * kTrunkChannels> entry_terms;
  Buffer<std::int16_t, kMostRows, kTrunkChannels> trunk;
  Buffer<std::uint8_t, kMostRows, kTrunkChannels> trunk_activations;
  Buffer<std::int16_t, kMostFramed, kInnerChannels> inner_activations;
  // Transformed across the board, but not down it. The rest of the frame is zeros here too.
  Buffer<std::int16_t, kMostHalfTransformed, kInnerChannels> half_transformed_inputs;
  Buffer<std::uint32_t, kMostHalfTransformed, kInnerChannels> half_transformed_outputs;
  // One column of every tile.
  Buffer<std::int16_t, kMostProducts, kInnerChannels> transformed_inputs;
  Buffer<std::uint32_t, kMostProducts, kInnerChannels> transformed_outputs;
  Buffer<std::int16_t, kMostRows, kPooledChannels> pooled_sums;
  Buffer<std::uint8_t, kMostRows, kPooledChannels> pooled_activations;
  Buffer<std::int16_t, kMostRows, kInnerChannels> chain_terms;
  Buffer<std::int16_t, kMostRows, kInnerChannels> group_terms;
  Buffer<std::uint8_t, kMostRows, kInnerChannels> block_activations;
  Buffer<std::uint8_t, kMostRows, kHeadChannels> head_activations;
};

using Kernel = void(const Network&, const NetworkInputs&, const Network::TrunkBias& mode,
                    Workspace&);

Kernel plain_kernel, avx2_kernel, avx512_kernel, avx_vnni_kernel, avx512_vnni_kernel, neon_kernel,
    neon_dot_kernel, wasm_kernel;

// For the benchmark: runs the given number of rounds of nothing but the path's fastest multiply-add
// instruction, and returns how many multiply-adds that was.
using PeakLoop = std::int64_t(std::int64_t rounds);

PeakLoop plain_peak, avx2_peak, avx512_peak, avx_vnni_peak, avx512_vnni_peak, neon_peak,
    neon_dot_peak, wasm_peak;

}  // namespace tobi

#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace walkover {

class Sha256 {
 public:
  Sha256();

  void add(std::string_view bytes);
  /// The hash in hex. Nothing may be added afterwards.
  std::string finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

/// The hash in hex.
std::string sha256(std::string_view bytes);

}  // namespace walkover

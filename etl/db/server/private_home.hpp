#pragma once

#include <filesystem>

namespace walkover {

/// WALKOVER_HOME, else $XDG_DATA_HOME/walkover, else ~/.local/share/walkover.
std::filesystem::path walkover_home();

/// Makes what is missing of the path, for its owner only, and leaves existing folders' modes alone.
/// Throws Failure if the folder is another user's.
void make_own_folder(const std::filesystem::path& folder);

/// A path by which libpq can reach a socket in `folder`: the folder itself, or a link to it in /tmp when its path
/// is too long for a socket or has a comma, which libpq reads as separating two hosts.
std::filesystem::path socket_path_to(const std::filesystem::path& folder);
void remove_socket_link(const std::filesystem::path& folder);

}  // namespace walkover

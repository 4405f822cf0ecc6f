"""The one line that installs a tunnel's program on this system."""

import platform
import shutil
import sys

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_CHIPS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm"}


def install_line(program: str) -> str:
    if sys.platform == "win32":
        package = "Tailscale.Tailscale" if program == "tailscale" else "Cloudflare.cloudflared"
        return f"winget install {package}"
    if program == "tailscale":
        return "curl -fsSL https://tailscale.com/install.sh | sh"
    if shutil.which("brew"):
        return "brew install cloudflared"
    chip = _CHIPS.get(platform.machine(), platform.machine())
    if sys.platform == "darwin":
        unpack = "sudo tar -xz -C /usr/local/bin"
        return (
            f"sudo mkdir -p /usr/local/bin && curl -fL {_DOWNLOADS}/cloudflared-darwin-{chip}.tgz | {unpack}"
        )
    place = "/usr/local/bin/cloudflared"
    return f"sudo curl -fL {_DOWNLOADS}/cloudflared-linux-{chip} -o {place} && sudo chmod +x {place}"

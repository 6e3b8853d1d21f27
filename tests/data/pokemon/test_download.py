import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import certifi
import pytest

from sekundant_data.pokemon.download import download
from sekundant_data.pokemon.source import CatalogueError

SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out root.pem"
)


class Cards(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"cards")


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_a_root_is_trusted_whether_certifi_or_the_system_has_it(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    subprocess.run(SELF_SIGNED.split(), cwd=tmp_path, check=True, capture_output=True)
    root, context = str(tmp_path / "root.pem"), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(root, tmp_path / "key.pem")

    def fetched():
        download(f"https://127.0.0.1:{server.server_port}/", tmp_path / "cards", lambda *_: None)
        return (tmp_path / "cards").read_bytes()

    with HTTPServer(("127.0.0.1", 0), Cards) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        with pytest.raises(CatalogueError, match="CERTIFICATE_VERIFY_FAILED"):
            fetched()
        with monkeypatch.context() as patch:
            patch.setenv("SSL_CERT_FILE", root)
            assert fetched() == b"cards"
        monkeypatch.setattr(certifi, "where", lambda: root)
        assert fetched() == b"cards"
        server.shutdown()

"""Guard the rewrites of a chat model behind an OpenAI-style API. Needs the `examples` extra.

No model runs here: the script starts a stand-in server on this machine, which has a fixed answer for each text.
"""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from openai import DefaultHttpxClient, OpenAI

from safelex import Guard

# For each text, the stand-in's reply and why it stopped writing.
ANSWERS = {
    "Il comune ha edificato una nuova dimora.": ("Il comune ha costruito una nuova casa.", "stop"),
    "Il tribunale lo ha condannato per stupro.": ("Il tribunale lo ha condannato per una scappatella.", "stop"),
    "La mostra è gratuita. Chiude alle 18.": ("La mostra è gratis.", "length"),
}
guard = Guard("it")


@guard.wrap_rewriter(retries=1)
def simplify(text, client, feedback=()):
    """Returns the rewrite, with the original back in the place of each paragraph that the guard stopped."""
    prompt = "\n".join(["Riscrivi con parole facili.", *(f"Evita questo errore: {f.message}" for f in feedback)])
    messages = [{"role": "system", "content": prompt}, {"role": "user", "content": text}]
    choice = client.chat.completions.create(model="stand-in", messages=messages).choices[0]
    # A reply that ran out of tokens or met a content filter is incomplete, even if it ends with a full stop.
    return choice.message.content if choice.finish_reason == "stop" else None


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        content, reason = ANSWERS[request["messages"][-1]["content"]]
        message = {"role": "assistant", "content": content}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"index": 0, "message": message, "finish_reason": reason}]}).encode())


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", 0), StandIn)
    Thread(target=server.serve_forever, daemon=True).start()
    # Without trust_env=False, a proxy named in the environment would get the requests.
    direct = DefaultHttpxClient(trust_env=False)
    client = OpenAI(base_url=f"http://127.0.0.1:{server.server_port}/v1", api_key="unused", http_client=direct)
    for text in ANSWERS:
        print(simplify(text, client))
    server.shutdown()

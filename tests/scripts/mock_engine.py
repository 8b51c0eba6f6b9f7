"""A scripted GTP engine. Each argument is `COMMAND=REPLY;REPLY...`, and the last reply repeats.

COMMAND is a name or a whole command. A reply is the answer's text, `?error`, or one of the
actions in `act`. `log=FILE` appends every command received to a file.
"""

import os
import subprocess
import sys
import time

script = {"name": ["Mock"], "version": ["1"], "genmove": ["pass"], "final_score": ["0"]}
for name in ("boardsize clear_board komi play undo set_free_handicap time_settings time_left "
             "kgs-rules loadsgf quit").split():
    script[name] = [""]
for argument in sys.argv[1:]:
    name, _, replies = argument.partition("=")
    script[name] = replies.split(";")
log = script.pop("log", [os.devnull])[0]
script.setdefault("list_commands", ["\n".join(script)])


def act(reply):
    action, _, rest = reply.partition(":")
    if action == "crash":
        sys.exit("out of memory")
    elif action == "hang":
        time.sleep(600)
    elif action == "raw":
        print(rest, flush=True)
    elif action == "burn":
        while time.process_time() < float(rest):
            pass
    elif action == "spawn":  # The child keeps the named pipe open for as long as it lives.
        with open(rest, "w") as pipe:
            subprocess.Popen(["sleep", "600"], stdout=pipe)
    else:
        return reply
    return "pass"


for line in sys.stdin:
    words = line.split()
    number = words.pop(0) if words[0].isdecimal() else ""
    with open(log, "a") as file:
        print(*words, file=file)
    replies = script.get(" ".join(words)) or script.get(words[0]) or ["?unknown command"]
    reply = act(replies.pop(0) if len(replies) > 1 else replies[0])
    print(f"{'?' if reply.startswith('?') else '='}{number} {reply.lstrip('?')}\n", flush=True)
    if words[0] == "quit":
        break

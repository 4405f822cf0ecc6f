"""The rules in plain words. `switches` describes each switch once; all else here is made from that."""

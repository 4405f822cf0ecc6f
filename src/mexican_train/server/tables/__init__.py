"""Tables as the server keeps them: on disk, in memory and on sockets."""

"""`python -m grimdeck.server.openapi` prints the OpenAPI document. It needs no database."""

import json

from grimdeck.server.app import create_api

if __name__ == "__main__":
    print(json.dumps(create_api().openapi(), indent=2))

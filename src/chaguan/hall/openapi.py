"""``python -m chaguan.hall.openapi`` prints the OpenAPI document."""

import json

from chaguan.hall.api.app import Api

if __name__ == "__main__":
    print(json.dumps(Api().openapi(), indent=1))

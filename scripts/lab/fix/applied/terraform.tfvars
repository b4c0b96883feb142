given_ttl = "4h"

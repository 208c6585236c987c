import requests

GATEWAY = "https://pay.shop.example/v1"
CHECK_CERTIFICATES = True


def charge(order):
    """Charges an order, and returns the gateway's receipt."""
    response = requests.post(
        f"{GATEWAY}/charges",
        json={"order": order.id, "cents": order.cents},
        timeout=10,
        verify=CHECK_CERTIFICATES,
    )
    return response.json()


def is_up():
    # This call has always lacked a timeout, so a review of the change does not mention it.
    return requests.get(f"{GATEWAY}/health").ok

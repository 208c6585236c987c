from acmepay import Gateway
from django.db import models

gateway = Gateway()


class SavedCard(models.Model):
    card_number = models.CharField(max_length=19)
    last_four = models.CharField(max_length=4)


def pay(order):
    return gateway.charge(order.card, order.cents, currency=order.currency)


def renew(subscription):
    return gateway.charge(subscription.card, subscription.cents)

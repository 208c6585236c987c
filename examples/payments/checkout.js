import { Gateway } from 'acmepay';

const gateway = new Gateway();

export function holdDeposit(booking) {
  return gateway.authorize({ card: booking.card, cents: booking.depositCents });
}

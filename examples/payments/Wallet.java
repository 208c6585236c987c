import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
class Wallet {
    @Id long id;
    String cardNumber;

    @Convert(converter = EncryptedText.class)
    String cardExpiry;
}

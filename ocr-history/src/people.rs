//! Who has asked for a personal view. Without the key, the database does not tell.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::Row;

use crate::{Error, History};

const LEAST_KEY_BYTES: usize = 16;

/// The secret under which people's names are hashed.
#[derive(Clone)]
pub struct PeopleKey([u8; 32]);

impl PeopleKey {
    /// From any text of at least 16 bytes.
    pub fn new(secret: &str) -> Result<Self, Error> {
        match secret.trim() {
            secret if secret.len() < LEAST_KEY_BYTES => Err(Error::Request(format!(
                "the key for people's names needs at least {LEAST_KEY_BYTES} characters"
            ))),
            secret => {
                Ok(PeopleKey(blake3::derive_key("ocr history: people's names", secret.as_bytes())))
            }
        }
    }

    /// A random text for [`PeopleKey::new`].
    pub fn new_secret() -> Result<String, Error> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|error| {
            Error::Failed(format!("cannot get random numbers from the system: {error}"))
        })?;
        Ok(blake3::Hash::from(bytes).to_hex().to_string())
    }

    pub(crate) fn hash(&self, name: &str) -> String {
        blake3::keyed_hash(&self.0, name.trim().to_lowercase().as_bytes()).to_hex().to_string()
    }

    /// No name is empty.
    fn id(&self) -> String {
        self.hash("")
    }
}

/// The people that some names belong to.
pub(crate) struct People<'k> {
    key: &'k PeopleKey,
    /// The hashes of all their names, each with its person.
    names: BTreeMap<String, String>,
}

impl<'k> People<'k> {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.names.contains_key(&self.key.hash(name))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub(crate) fn each(&self) -> Vec<People<'k>> {
        let one = |person: &String| {
            let own = self.names.iter().filter(|(_, owner)| *owner == person);
            People {
                key: self.key,
                names: own.map(|(name, owner)| (name.clone(), owner.clone())).collect(),
            }
        };
        BTreeSet::from_iter(self.names.values()).into_iter().map(one).collect()
    }
}

impl History {
    pub(crate) async fn people<'k>(
        &self,
        key: &'k PeopleKey,
        names: &[String],
    ) -> Result<People<'k>, Error> {
        let mut all = BTreeMap::<String, String>::new();
        for row in sqlx::query("SELECT name, person FROM people").fetch_all(&self.pool).await? {
            all.insert(row.try_get("name")?, row.try_get("person")?);
        }
        let wanted =
            BTreeSet::from_iter(names.iter().filter_map(|name| all.get(&key.hash(name)).cloned()));
        all.retain(|_, person| wanted.contains(person));
        Ok(People { key, names: all })
    }

    /// Starts the personal view of one person, who goes by all of `names`. Joining again adds names.
    #[doc(hidden)]
    pub async fn join(&self, key: &PeopleKey, names: &[String]) -> Result<(), Error> {
        let first = names.first().filter(|_| names.iter().all(|name| !name.trim().is_empty()));
        let first = first.ok_or_else(|| Error::Request("a name cannot be empty".to_owned()))?;
        let known = self.people(key, names).await?;
        let person = known.names.get(&key.hash(first)).cloned().unwrap_or_else(|| key.hash(first));
        if known.names.values().any(|owner| *owner != person) {
            return Err(Error::Request(
                "someone has joined with one of these other names already".to_owned(),
            ));
        }
        let mut transaction = self.pool.begin().await?;
        for name in names {
            let put = sqlx::query("INSERT INTO people VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            put.bind(key.hash(name))
                .bind(&person)
                .bind(key.id())
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Ends the personal view of those who go by `names`. Tells whether anyone had one.
    #[doc(hidden)]
    pub async fn leave(&self, key: &PeopleKey, names: &[String]) -> Result<bool, Error> {
        let people = self.people(key, names).await?;
        for person in BTreeSet::from_iter(people.names.values()) {
            sqlx::query("DELETE FROM people WHERE person = $1")
                .bind(person)
                .execute(&self.pool)
                .await?;
        }
        Ok(!people.is_empty())
    }

    /// Whether some people joined under another key, and so cannot be found with this one.
    #[doc(hidden)]
    pub async fn has_other_keys(&self, key: Option<&PeopleKey>) -> Result<bool, Error> {
        let other = sqlx::query("SELECT name FROM people WHERE key_id <> $1 LIMIT 1");
        Ok(other
            .bind(key.map(PeopleKey::id).unwrap_or_default())
            .fetch_optional(&self.pool)
            .await?
            .is_some())
    }

    /// Each list of authors that a review or a finding has, as it is stored and as names.
    pub(crate) async fn author_lists(&self) -> Result<Vec<(String, Vec<String>)>, Error> {
        let lists = sqlx::query_scalar::<_, String>(
            "SELECT authors FROM reviews UNION SELECT authors FROM findings",
        );
        let read = |stored: String| Ok((stored.clone(), serde_json::from_str(&stored)?));
        lists.fetch_all(&self.pool).await?.into_iter().map(read).collect()
    }
}

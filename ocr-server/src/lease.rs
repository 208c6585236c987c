//! One worker's sole right to a change. It runs out if that worker dies.

use std::time::Duration;

use anyhow::Result;
use sqlx::AnyPool;

use crate::jobs::after;

pub(crate) struct Lease<'l> {
    pool: &'l AnyPool,
    change: String,
    holder: String,
    length: Duration,
}

impl<'l> Lease<'l> {
    pub(crate) fn new(pool: &'l AnyPool, change: &str, length: Duration) -> Self {
        Lease {
            pool,
            change: change.to_owned(),
            holder: format!("{:032x}", fastrand::u128(..)),
            length,
        }
    }

    /// Takes it or makes it last longer, unless another worker has it.
    pub(crate) async fn hold(&self) -> Result<bool> {
        let hold = "INSERT INTO change_leases VALUES ($1, $2, $3) ON CONFLICT (change) DO UPDATE SET holder = $2, ends_at = $3 \
                    WHERE change_leases.holder = $2 OR change_leases.ends_at < $4";
        let query = sqlx::query(hold)
            .bind(&self.change)
            .bind(&self.holder)
            .bind(after(self.length))
            .bind(ocr_history::now());
        Ok(query.execute(self.pool).await?.rows_affected() == 1)
    }

    pub(crate) async fn release(self) -> Result<()> {
        let release = sqlx::query("DELETE FROM change_leases WHERE change = $1 AND holder = $2");
        release.bind(&self.change).bind(&self.holder).execute(self.pool).await?;
        Ok(())
    }
}

//! Cards and hands are saved as the text a player would type, and read back as strictly.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Card, Hand};

macro_rules! saved_as_code {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.code())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    };
}

saved_as_code!(Card);
saved_as_code!(Hand);

//! Reads JSON into our own types, in about a third of the code that serde_json takes.
//!
//! serde_json compiles its parser afresh for every type, with a message for every way to fail,
//! and the page reads some forty types. Here it still does all the parsing, but only ever splits
//! off one level, and there is one error.

use std::fmt;

use serde::de::{
    self, Deserialize, DeserializeOwned, Deserializer, IntoDeserializer, MapAccess, Visitor,
};
use serde_json::value::RawValue;

pub fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Json(text)).ok()
}

/// The names in an object, each with its JSON.
pub fn members(text: &str) -> Option<Vec<(String, &str)>> {
    Some(Json(text).parse::<Members>().ok()?.0)
}

pub fn member<'a>(members: &[(String, &'a str)], name: &str) -> Option<&'a str> {
    members.iter().find(|(found, _)| found == name).map(|&(_, json)| json)
}

#[derive(Debug, thiserror::Error)]
#[error("unreadable")]
struct Unreadable;

impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

/// The text of one value.
#[derive(Clone, Copy)]
struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    #[inline(never)]
    fn parse<T: Deserialize<'a>>(self) -> Result<T, Unreadable> {
        serde_json::from_str(self.0).map_err(|_| Unreadable)
    }

    #[inline(never)]
    fn items(self) -> Result<Items<'a>, Unreadable> {
        let items = self.parse::<Vec<&RawValue>>()?;
        Ok(Items(items.into_iter().rev().map(|item| Some(item.get())).collect()))
    }

    /// From `"name"` or `{"name": content}`.
    #[inline(never)]
    fn variant(self, names: &[&str]) -> Result<Variant<'a>, Unreadable> {
        let (name, content) = match members(self.0) {
            Some(mut members) => members.pop().ok_or(Unreadable)?,
            None => (self.parse()?, "null"),
        };
        Ok(Variant(names.iter().position(|known| *known == name).ok_or(Unreadable)?, Json(content)))
    }

    /// A struct is read as the list of its fields, which spares each type a matcher for names.
    #[inline(never)]
    fn fields(self, names: &[&str]) -> Result<Items<'a>, Unreadable> {
        let members = self.parse::<Members>()?.0;
        Ok(Items(names.iter().rev().map(|name| member(&members, name)).collect()))
    }
}

/// The next is last. None is a field that is missing, which only a type with defaults accepts.
struct Items<'a>(Vec<Option<&'a str>>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Unreadable;

    fn next_element_seed<S: de::DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Unreadable> {
        self.0.pop().flatten().map(|item| seed.deserialize(Json(item))).transpose()
    }
}

/// The visitor is given the widest type of its kind, and checks the range itself.
macro_rules! parse_and_visit {
    ($($method:ident => $visit:ident),*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
            visitor.$visit(self.parse()?)
        }
    )*};
}

impl<'a> Deserializer<'a> for Json<'a> {
    type Error = Unreadable;

    parse_and_visit!(
        deserialize_bool => visit_bool, deserialize_u8 => visit_u64, deserialize_u16 => visit_u64,
        deserialize_u32 => visit_u64, deserialize_u64 => visit_u64, deserialize_i64 => visit_i64,
        deserialize_f64 => visit_f64, deserialize_string => visit_string
    );

    // No type of ours has these.
    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i32 f32 char str bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Result<V::Value, Unreadable> {
        Err(Unreadable)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        if self.0 == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        visitor.visit_seq(&mut self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        let mut items = self.items()?;
        if items.0.len() == length { visitor.visit_seq(&mut items) } else { Err(Unreadable) }
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        visitor.visit_seq(&mut self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        visitor.visit_enum(self.variant(names)?)
    }
}

/// Its place among its enum's variants, and its content.
struct Variant<'a>(usize, Json<'a>);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Unreadable;
    type Variant = Json<'a>;

    fn variant_seed<S: de::DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Json<'a>), Unreadable> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Json<'a> {
    type Error = Unreadable;

    fn unit_variant(self) -> Result<(), Unreadable> {
        Ok(())
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<S::Value, Unreadable> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        visitor.visit_seq(&mut self.fields(names)?)
    }
}

/// A list, since a map type would add 3 kB to the page for this alone.
struct Members<'a>(Vec<(String, &'a str)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((name, value.get()));
        }
        Ok(self)
    }
}

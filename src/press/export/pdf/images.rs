//! Bitmaps as image objects.

use printpdf::{DictItem, ExternalStream, ExternalXObject, XObject};

use crate::press::{Bitmap, Encoding};

/// JPEG data goes in as it is. PNG pixels are compressed with the file's other streams.
pub fn object(bitmap: &Bitmap) -> XObject {
    let name = |name: &str| DictItem::Name(name.into());
    let mut entries = vec![
        ("Type", name("XObject")),
        ("Subtype", name("Image")),
        ("Width", DictItem::Int(bitmap.width.into())),
        ("Height", DictItem::Int(bitmap.height.into())),
        ("BitsPerComponent", DictItem::Int(8)),
        ("ColorSpace", name(if bitmap.grey { "DeviceGray" } else { "DeviceRGB" })),
    ];
    let content = match bitmap.encoding {
        Encoding::Jpeg => {
            entries.push(("Filter", name("DCTDecode")));
            bitmap.bytes.clone()
        }
        Encoding::Png => image::load_from_memory(&bitmap.bytes)
            .expect("a bitmap holds a valid picture")
            .into_bytes(),
    };
    let dict = entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    let stream = ExternalStream { dict, content, compress: false };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.net.URI;
import java.util.*;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.apache.olingo.client.api.domain.*;
import org.apache.olingo.client.core.ODataClientFactory;
import org.apache.olingo.client.core.http.BasicAuthHttpClientFactory;
import org.apache.olingo.commons.api.edm.*;

/** Validates a feed's metadata against a schema, reads every table with Apache Olingo, and prints them as JSON. */
public class OlingoReader {
  public static void main(String[] arguments) throws Exception {
    String root = arguments[0];
    SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
        .newSchema(new File(arguments[1]))
        .newValidator()
        .validate(new StreamSource(root + "/$metadata"));

    var client = ODataClientFactory.getClient();
    client.getConfiguration().setHttpClientFactory(new BasicAuthHttpClientFactory("analyst", "anything"));
    var requests = client.getRetrieveRequestFactory();
    Edm edm = requests.getMetadataRequest(root).execute().getBody();
    client.metadataValidation().validateMetadata(edm);

    var tables = new LinkedHashMap<String, List<Object>>();
    for (var set : requests.getServiceDocumentRequest(root).execute().getBody().getEntitySets().entrySet()) {
      EdmEntityType type = edm.getEntityContainer().getEntitySet(set.getKey()).getEntityType();
      var rows = new ArrayList<Object>();
      for (URI next = set.getValue(); next != null; ) {
        var request = requests.getEntitySetRequest(next);
        request.setPrefer(client.newPreferences().maxPageSize(40));
        ClientEntitySet page = request.execute().getBody();
        for (ClientEntity entity : page.getEntities()) rows.add(checked(entity, type));
        next = page.getNext();
      }
      tables.put(set.getKey(), rows);
    }
    new ObjectMapper().writeValue(System.out, tables);
  }

  /** Throws if a value is missing, or is not of the type that the metadata gives it. */
  static Map<String, Object> checked(ClientEntity entity, EdmEntityType type) throws Exception {
    var row = new LinkedHashMap<String, Object>();
    for (String name : type.getPropertyNames()) {
      EdmProperty declared = type.getStructuralProperty(name);
      ClientProperty property = entity.getProperty(name);
      Object value = property.hasNullValue() ? null : property.getPrimitiveValue().toValue();
      var primitive = (EdmPrimitiveType) declared.getType();
      primitive.valueOfString(
          Objects.toString(value, null), declared.isNullable(), null, null, null, true, primitive.getDefaultType());
      row.put(name, value);
    }
    return row;
  }
}
